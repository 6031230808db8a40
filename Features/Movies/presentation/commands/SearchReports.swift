import CoreDomain
import CorePresentation

extension Report {
    init(_ found: SearchPage) {
        let page = found.page
        let rows = page.items.map { movie in
            let item = MovieItemViewModel(movie)
            return [item.id, item.title, item.year, item.people]
        }
        let advice =
            found.source == .catalog
            ? "`catalog sync` or `login` gives more to search, and `add` enters a film."
            : "Try other words, or `add` the film."
        let table = TextTable(.right("Id"), "Title", "Year", "People")
        let attribution = page.items.contains(where: \.isFromTMDB) ? Movie.tmdbNotice : nil
        let paragraphs = [
            table.text(rows, empty: "No film matches. \(advice)"),
            page.hasMore ? "There are more: add --page \(page.number + 1)." : "",
            attribution ?? "",
        ]

        self.init(
            paragraphs.joinedAsParagraphs,
            json: [
                "results": page.items,
                "page": page.number,
                "has_more": page.hasMore,
                "source": found.source.rawValue,
                "attribution": attribution,
            ],
            warnings: found.problems.map { "\($0.message) \(found.source.text)" }
        )
    }

    init(_ details: MovieDetails) {
        let history = details.history
        let movie = history.movie
        let credits = movie.credits.map { credit in [credit.label, credit.text] }
        let viewings = history.viewings.reversed().map { viewing in
            let headline = "Viewing \(viewing.id ?? 0): \(viewing.headline)"
            return viewing.note.isEmpty ? headline : "\(headline)\n\(viewing.note.indented)"
        }
        let paragraphs = [
            "\(movie.title)\n\(movie.headline)",
            movie.overview ?? "",
            TextTable("", "").text(credits),
            ([history.status] + viewings).joined(separator: "\n"),
            movie.isFromTMDB ? Movie.tmdbNotice : "",
        ]

        self.init(
            paragraphs.joinedAsParagraphs,
            json: history.detailedJSON,
            warnings: details.problem.map { [$0.message] } ?? []
        )
    }
}
