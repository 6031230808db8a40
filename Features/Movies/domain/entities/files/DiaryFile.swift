/// What was read from a file or a folder.
struct DiaryFile: Equatable, Sendable {
    var rows: [DiaryRow] = []
    /// The lists that have no film, and so no row.
    var emptyLists: [MovieList] = []
    var skipped: [SkippedRow] = []
    /// Rows that were kept without their unreadable rating.
    var unrated: [SkippedRow] = []
    /// Rows that were kept without some other unreadable value.
    var incomplete: [SkippedRow] = []
    var unusedColumns: [UnusedColumn] = []
    /// Files of the folder that were not read.
    var unread: [String] = []

    /// Adds what was read from another file of the same folder.
    mutating func append(_ other: DiaryFile) {
        rows += other.rows
        emptyLists += other.emptyLists
        skipped += other.skipped
        unrated += other.unrated
        incomplete += other.incomplete
        unusedColumns += other.unusedColumns.filter { !unusedColumns.contains($0) }
        unread += other.unread
    }

    /// Stops the rows from rating their films. Their viewings keep their own ratings.
    mutating func removeFilmRatings() {
        for index in rows.indices {
            rows[index].rating = nil
        }
    }

    /// Gives each of several watched namesakes one viewing, where it cannot matter which.
    ///
    /// A diary row does not say which film it means, but these two differ only in their own links:
    ///
    ///     watched.csv    Twin, 1897, boxd.it/b        diary.csv    Twin, 1897, 2020-06-16
    ///                    Twin, 1897, boxd.it/c                     Twin, 1897, 2020-06-16
    mutating func shareViewingsAmongNamesakes() {
        let watchedIndices = rows.indices.filter { rows[$0].isWatched }
        let namesakes = Dictionary(grouping: watchedIndices) { rows[$0].facts.titleAndYear }

        for indices in namesakes.values {
            let filmLinks = Set(indices.compactMap { rows[$0].facts.ids.letterboxd })
            let diaryIndices = indices.filter { rows[$0].facts.ids.isEmpty }
            let viewings = diaryIndices.flatMap { rows[$0].viewings }
            guard filmLinks.count > 1,
                viewings.count == filmLinks.count,
                Self.areEqualFirstViewings(viewings)
            else { continue }

            for (index, link) in zip(diaryIndices, filmLinks.sorted()) {
                rows[index].facts.ids.letterboxd = link
            }
        }
    }

    private static func areEqualFirstViewings(_ viewings: [Viewing]) -> Bool {
        guard let first = viewings.first else { return false }
        return viewings.allSatisfy { viewing in
            !viewing.isRewatch
                && viewing.day == first.day
                && viewing.rating == first.rating
                && viewing.note == first.note
                && viewing.tags == first.tags
        }
    }
}
