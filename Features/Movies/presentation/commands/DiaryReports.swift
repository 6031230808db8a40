import CoreDomain
import CorePresentation

extension Report {
    /// The largest count of a chart gets this many marks.
    private static let longestBar = 40
    /// A printed table has no window to fit, so it shows the start of a note. `show` has the whole.
    private static let longestRemark = 20

    init(_ histories: [History], on shelf: Shelf) {
        let isWatchlist = shelf == .watchlist
        let rows = histories.map { history in
            let item = MovieItemViewModel(history.movie)
            let rating = history.rating?.text ?? ""
            let day = isWatchlist ? history.watchlistedOn : history.lastSeen
            return [item.id, item.title, item.year, rating, day?.description ?? ""]
        }
        let table = TextTable(
            .right("Id"),
            "Title",
            "Year",
            "Rating",
            isWatchlist ? "Added" : "Last seen"
        )
        let advice = "There is nothing here yet. Find a film with `search`, or use `import`."
        self.init(table.text(rows, empty: advice), json: histories.json)
    }

    init(_ entries: [DiaryEntry], isFiltered: Bool) {
        let rows = entries.map { entry in
            [
                String(entry.viewing.id ?? 0),
                entry.viewing.day?.description ?? "",
                entry.movie.name,
                entry.viewing.rating?.text ?? "",
                entry.viewing.remark.shortened(to: Self.longestRemark),
            ]
        }
        let table = TextTable(.right("Viewing"), "Date", "Film", "Rating", "")
        let advice =
            isFiltered
            ? "No viewing passes the filter." : "The diary is empty. Use `log` or `import`."
        self.init(table.text(rows, empty: advice), json: entries.json)
    }

    init(_ statistics: Statistics) {
        let paragraphs = [statistics.headline] + statistics.charts.map(Self.text(of:))
        self.init(paragraphs.joinedAsParagraphs, json: statistics.json)
    }

    private static func text(of chart: StatisticsChart) -> String {
        let largest = chart.counts.map(\.count).max() ?? 1
        let rows = chart.counts.map { item in
            // This rounds up, so that every count above zero gets a mark.
            let length = (item.count * longestBar + largest - 1) / largest
            return [item.key, item.count.grouped, String(repeating: "■", count: length)]
        }
        return chart.title + "\n" + TextTable("", .right(""), "").text(rows)
    }
}
