import CoreDomain
import CorePresentation

extension Report {
    init(_ found: SearchPage) {
        let page = found.page
        let table = TextTable(.right("Id"), "Title", "Year", "People").text(
            page.items.map { MovieItemViewModel($0) }.map {
                [$0.id, $0.title, $0.year, $0.people]
            },
            empty: "No film matches. "
                + (found.source == .catalog
                    ? "`catalog import` or `login` gives more to search." : "Try other words.")
        )
        let notice = page.items.contains(where: \.isFromTMDB) ? Movie.tmdbNotice : nil
        self.init(
            [
                table, page.hasMore ? "There are more: add --page \(page.number + 1)." : "",
                notice ?? "",
            ].paragraphs,
            json: [
                "results": page.items, "page": page.number, "has_more": page.hasMore,
                "source": found.source.rawValue,
                "attribution": notice,
            ],
            warnings: found.problem.map { ["\($0.message) \(found.source.text)"] } ?? []
        )
    }

    init(_ details: MovieDetails) {
        let (history, movie) = (details.history, details.history.movie)
        let viewings = history.viewings.reversed().map {
            "Viewing \($0.id ?? 0): \($0.headline)"
                + ($0.note.isEmpty ? "" : "\n  " + $0.note.replacing("\n", with: "\n  "))
        }
        let parts = [
            "\(movie.title)\n\(movie.headline)", movie.overview ?? "",
            TextTable("", "").text(movie.credits.map { [$0.label, $0.text] }),
            ([history.status] + viewings).joined(separator: "\n"),
            movie.isFromTMDB ? Movie.tmdbNotice : "",
        ]
        self.init(
            parts.paragraphs,
            json: history.details,
            warnings: details.problem.map { [$0.message] } ?? []
        )
    }

    init(_ histories: [History], on shelf: Shelf) {
        let rows = histories.map { history in
            let (item, day) = (
                MovieItemViewModel(history.movie),
                shelf == .watchlist ? history.watchlistedOn : history.lastSeen
            )
            return [
                item.id, item.title, item.year, history.rating?.text ?? "", day?.description ?? "",
            ]
        }
        let table = TextTable(
            .right("Id"),
            "Title",
            "Year",
            "Rating",
            shelf == .watchlist ? "Added" : "Last seen"
        )
        self.init(
            table.text(
                rows,
                empty: "There is nothing here yet. Find a film with `search`, or use `import`."
            ),
            json: histories.json
        )
    }

    init(_ entries: [DiaryEntry]) {
        let rows = entries.map { entry in
            let viewing = entry.viewing
            return [
                String(viewing.id ?? 0), viewing.day?.description ?? "", entry.movie.name,
                viewing.rating?.text ?? "",
                viewing.remark,
            ]
        }
        let table = TextTable(.right("Viewing"), "Date", "Film", "Rating", "")
        self.init(
            table.text(rows, empty: "The diary is empty. Use `log` or `import`."),
            json: entries.json
        )
    }

    init(_ statistics: Statistics) {
        let charts = statistics.charts.map { title, counts in
            let most = counts.map(\.count).max() ?? 1
            let rows = counts.map {
                [
                    $0.key, $0.count.grouped,
                    String(repeating: "■", count: ($0.count * 40 + most - 1) / most),
                ]
            }
            return title + "\n" + TextTable("", .right(""), "").text(rows)
        }
        self.init(([statistics.headline] + charts).paragraphs, json: statistics.json)
    }
}
