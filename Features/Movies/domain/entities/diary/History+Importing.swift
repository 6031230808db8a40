import CoreDomain

extension History {
    /// Takes in the history that the same film has under another id.
    mutating func merge(_ other: History) {
        let row = DiaryRow(
            facts: other.movie.facts,
            watchlistedOn: other.watchlistedOn,
            rating: other.rating,
            ratedOn: other.ratedOn,
            viewings: other.viewings
        )
        add([row])
        removals.formUnion(other.removals)
    }

    /// Takes in this film's rows of one import, apart from what the user has removed, and counts
    /// them in the summary.
    mutating func importRows(_ rows: [DiaryRow], summary: inout ImportSummary) {
        let before = self
        let newRowCount = add(rows.map { $0.without(removals) })
        summary.imported += newRowCount
        summary.duplicates += rows.count - newRowCount
        summary.gain?.countChange(from: before, to: self)

        var ignoringRemovals = before
        ignoringRemovals.add(rows)
        if ignoringRemovals != self {
            summary.leftOut.append(movie)
        }
    }

    /// Returns how many of the rows told something new.
    @discardableResult
    private mutating func add(_ rows: [DiaryRow]) -> Int {
        let arriving = rows.flatMap(\.viewings)
        let countBefore = viewings.count
        let blankIndex = viewings.firstIndex(where: \.isBlank)
        let latestRatedIndex = Self.indexOfLatestRating(in: rows)
        var pairing = ViewingPairing(stored: viewings, arriving: arriving)

        var newRowCount = 0
        for (index, row) in rows.enumerated() {
            let hasNewRating = index == latestRatedIndex && addRating(of: row)
            let hasNewViewing = addViewings(of: row, pairing: &pairing)
            let joinsWatchlist = addToWatchlist(on: row.watchlistedOn)
            if hasNewRating || hasNewViewing || joinsWatchlist {
                newRowCount += 1
            }
        }

        // "Seen at some time" gives way to the diary's entry for that time.
        let gainedRealViewing = viewings.count > countBefore && !arriving.contains(where: \.isBlank)
        if gainedRealViewing, let blankIndex, viewings[blankIndex].isBlank {
            viewings.remove(at: blankIndex)
        }
        return newRowCount
    }

    /// Of two ratings of one day, the one in the later row counts.
    private static func indexOfLatestRating(in rows: [DiaryRow]) -> Int? {
        let ratedIndices = rows.indices.filter { rows[$0].rating != nil }
        return ratedIndices.reversed().max { one, other in
            rows[one].ratedOn.isBefore(rows[other].ratedOn)
        }
    }

    /// Returns whether the rating changed. An old export does not undo a later change of mind.
    private mutating func addRating(of row: DiaryRow) -> Bool {
        guard rating == nil || !row.ratedOn.isBefore(ratedOn) else { return false }
        let isNew = rating != row.rating
        rating = row.rating
        ratedOn = row.ratedOn
        return isNew
    }

    /// Returns whether any viewing was added or completed.
    private mutating func addViewings(of row: DiaryRow, pairing: inout ViewingPairing) -> Bool {
        var isNew = false
        for viewing in row.viewings {
            let index = pairing.index(for: viewing, ifNew: viewings.count)
            if index == viewings.count {
                viewings.append(viewing)
                isNew = true
            } else if viewings[index].fillGaps(from: viewing) {
                isNew = true
            }
        }
        if row.isWatched, !isWatched {
            viewings = [Viewing()]
            isNew = true
        }
        return isNew
    }

    /// Returns whether the film joined the watchlist.
    private mutating func addToWatchlist(on day: CalendarDay?) -> Bool {
        guard day != nil, !isOnWatchlist else { return false }
        watchlistedOn = day
        return true
    }
}
