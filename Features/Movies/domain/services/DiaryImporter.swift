/// Finds the film of each imported row, and adds the row to that film's history and lists.
///
///     await diary.write(as: { _ in .importedDiary(path: path) }) { stores in
///         try DiaryImporter(stores: stores).importFile(file)
///     }
struct DiaryImporter {
    /// A row, and the stored film that it is about.
    private struct PlacedRow {
        let row: DiaryRow
        let movieID: Int
    }

    let stores: DiaryStores

    func importFile(_ file: DiaryFile) throws -> ImportSummary {
        var summary = ImportSummary(gain: ImportSummary.Gain())
        let rowsWithYears = try fillingInYears(of: file.rows, summary: &summary)
        let placedRows = try place(rowsWithYears, summary: &summary)

        try addToHistories(placedRows.filter { !$0.row.isOnlyListed }, summary: &summary)
        try addToLists(placedRows, summary: &summary)
        summary.gain?.emptyLists = try ListImporter(stores: stores).addEmptyLists(file.emptyLists)
        summary.unidentified = try unidentifiedFilms(among: placedRows)
        return summary
    }

    // MARK: Finding the films

    /// `Alien` in a file without years is `Alien (1979)` if no other film has that title.
    private func fillingInYears(of rows: [DiaryRow], summary: inout ImportSummary) throws
        -> [DiaryRow]
    {
        var filled = rows
        var matchedIDs: Set<Int> = []
        for index in rows.indices where rows[index].mayBeOfAnyYear {
            guard let movie = try onlyFilm(titledAs: rows[index].facts), movie.year != nil else {
                continue
            }
            filled[index].facts.year = movie.year
            if matchedIDs.insert(movie.id).inserted {
                summary.matchedByTitle.append(movie)
            }
        }
        return filled
    }

    /// The user's own film goes before its namesakes, so that a second import finds what the first
    /// one did, however the catalogue has grown.
    private func onlyFilm(titledAs facts: MovieFacts) throws -> Movie? {
        guard try stores.movies.movies(withAnyOf: facts.ids).isEmpty else { return nil }

        let limit = MovieResolver.mostNamesakes
        let namesakes = try stores.movies.namesakes(of: facts, in: .filmsOfAnyYear, limit: limit)
        let candidates = namesakes.filter { facts.mayBe($0.facts) }
        let ownFilms = try candidates.filter { try !stores.histories.history(of: $0.id).isEmpty }
        let best = ownFilms.isEmpty ? candidates : ownFilms
        return best.count == 1 ? best.first : nil
    }

    private func place(_ rows: [DiaryRow], summary: inout ImportSummary) throws -> [PlacedRow] {
        // An entry imported before stays with its film, whatever namesakes have come since.
        let earlierIDs = try rows.map(movieIDFromEarlierImport)
        let newFacts = rows.indices.filter { earlierIDs[$0] == nil }.map { rows[$0].facts }

        // Films with ids go first, so that the rows without ids find them.
        let ordered = newFacts.filter { !$0.ids.isEmpty } + newFacts.filter(\.ids.isEmpty)
        var resolver = MovieResolver(
            movies: stores.movies,
            histories: stores.histories,
            listsFilms: true
        )
        let placements = try resolver.placeAll(ordered)

        let ambiguousIDs = Set(placements.values.filter(\.isAmbiguous).map(\.id))
        summary.ambiguous = try ambiguousIDs.sorted().map(stores.movies.movie)
        summary.partlyCompared = resolver.partlyComparedCount

        return zip(rows, earlierIDs).compactMap { row, earlierID in
            let movieID = earlierID ?? placements[row.facts]?.id
            return movieID.map { PlacedRow(row: row, movieID: $0) }
        }
    }

    private func movieIDFromEarlierImport(of row: DiaryRow) throws -> Int? {
        guard let link = row.viewings.compactMap(\.link).first else { return nil }
        return try stores.histories.movieID(ofLink: link)
    }

    /// Returns the films that are still known by an id alone, or by a title alone.
    private func unidentifiedFilms(among placedRows: [PlacedRow]) throws -> [Movie] {
        let doubtful = placedRows.filter { placed in
            placed.row.mayBeOfAnyYear || placed.row.facts.isUntitled
        }
        let movies = try Set(doubtful.map(\.movieID)).sorted().map(stores.movies.movie)
        return movies.filter { movie in movie.isUntitled || movie.year == nil && movie.ids.isEmpty }
    }

    // MARK: Adding the rows

    private func addToHistories(_ placedRows: [PlacedRow], summary: inout ImportSummary) throws {
        let watchedBefore = try stores.histories.all().watched.count
        let rowsByMovie = Dictionary(grouping: placedRows, by: \.movieID)

        for id in rowsByMovie.keys.sorted() {
            var history = try stores.histories.history(of: id)
            history.importRows(rowsByMovie[id, default: []].map(\.row), summary: &summary)
            try stores.histories.save(history)
        }
        summary.gain?.watched = try stores.histories.all().watched.count - watchedBefore
    }

    private func addToLists(_ placedRows: [PlacedRow], summary: inout ImportSummary) throws {
        let arrivals = placedRows.flatMap { placed in
            placed.row.listings.map { listing in
                ListImporter.Arrival(
                    movieID: placed.movieID,
                    listing: listing,
                    isFromBackup: placed.row.isFromBackup
                )
            }
        }
        let gains = try ListImporter(stores: stores).add(arrivals, leftOut: &summary.leftOut)
        let entryCount = gains.reduce(0, +)
        summary.gain?.lists = gains.count
        summary.gain?.listEntries = entryCount

        // A row that also tells of a history has been counted already.
        let rowCount = placedRows.count(where: \.row.isOnlyListed)
        let newRowCount = min(entryCount, rowCount)
        summary.imported += newRowCount
        summary.duplicates += rowCount - newRowCount
    }
}
