/// What was read from a file or a folder.
struct DiaryFile: Equatable, Sendable {
    var rows: [DiaryRow] = []
    var skipped: [ImportSummary.Skip] = []
    /// Rows that were kept without their unreadable rating.
    var unrated: [ImportSummary.Skip] = []
    /// Files of the folder that were not read.
    var unread: [String] = []

    /// A diary row does not say which of two namesakes it means. But with one first viewing for each, and all of
    /// them alike, it makes no difference which film gets which.
    mutating func shareOutViewings() {
        let names = Dictionary(grouping: rows.indices.filter { rows[$0].isWatched }) {
            MovieFacts(title: rows[$0].facts.title, year: rows[$0].facts.year)
        }
        for indices in names.values {
            let films = Set(indices.compactMap { rows[$0].facts.ids.letterboxd }).sorted()
            let entries = indices.filter { rows[$0].facts.ids.isEmpty }
            let viewings = entries.flatMap { rows[$0].viewings }
            guard films.count > 1, viewings.count == films.count, let first = viewings.first,
                viewings.allSatisfy({
                    $0
                        == Viewing(
                            day: first.day,
                            rating: first.rating,
                            note: first.note,
                            tags: first.tags,
                            link: $0.link
                        )
                })
            else { continue }
            for (index, film) in zip(entries, films) { rows[index].facts.ids.letterboxd = film }
        }
    }
}
