/// Finds the film of each imported row, and adds the row to that film's history.
///
///     await diary.write { movies, histories in
///         try DiaryImporter(movies: movies, histories: histories).importRows(file.rows)
///     }
struct DiaryImporter {
    let movies: any MovieStore
    let histories: any HistoryStore

    func importRows(_ rows: [DiaryRow]) throws -> ImportSummary {
        // An entry imported before stays with its film, whatever namesakes have come since.
        let earlierIDs = try rows.map(movieIDFromEarlierImport)
        let newFacts = rows.indices.filter { earlierIDs[$0] == nil }.map { rows[$0].facts }

        // Films with ids go first, so that the rows without ids find them.
        let ordered = newFacts.filter { !$0.ids.isEmpty } + newFacts.filter(\.ids.isEmpty)
        var resolver = MovieResolver(movies: movies, histories: histories, listsFilms: true)
        let placements = try resolver.placeAll(ordered)

        var rowsByMovie: [Int: [DiaryRow]] = [:]
        for (row, earlierID) in zip(rows, earlierIDs) {
            if let id = earlierID ?? placements[row.facts]?.id {
                rowsByMovie[id, default: []].append(row)
            }
        }

        let ambiguousIDs = Set(placements.values.filter(\.isAmbiguous).map(\.id))
        var summary = try addToHistories(rowsByMovie, ambiguousIDs: ambiguousIDs)
        summary.partlyCompared = resolver.partlyComparedCount
        return summary
    }

    private func movieIDFromEarlierImport(of row: DiaryRow) throws -> Int? {
        guard let link = row.viewings.compactMap(\.link).first else { return nil }
        return try histories.movieID(ofLink: link)
    }

    private func addToHistories(
        _ rowsByMovie: [Int: [DiaryRow]],
        ambiguousIDs: Set<Int>
    ) throws -> ImportSummary {
        var summary = ImportSummary(gain: ImportSummary.Gain())
        let watchedBefore = try histories.all().watched.count

        for id in rowsByMovie.keys.sorted() {
            var history = try histories.history(of: id)
            history.importRows(rowsByMovie[id, default: []], summary: &summary)
            try histories.save(history)
            if ambiguousIDs.contains(id) {
                summary.ambiguous.append(history.movie)
            }
        }

        summary.gain?.watched = try histories.all().watched.count - watchedBefore
        return summary
    }
}
