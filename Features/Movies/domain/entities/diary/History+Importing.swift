import CoreDomain

extension History {
    /// Takes in the history of the same film under another id.
    mutating func merge(_ other: History) {
        let row = DiaryRow(
            facts: other.movie.facts,
            watchlistedOn: other.watchlistedOn,
            rating: other.rating,
            ratedOn: other.ratedOn,
            viewings: other.viewings
        )
        _ = absorb([row])
        removals.formUnion(other.removals)
    }

    /// Takes in this film's rows of one import, but for what the user has removed, and counts them in the summary.
    mutating func importRows(_ rows: [DiaryRow], summary: inout ImportSummary) {
        let old = self
        var withEverything = self
        let new = absorb(rows.map { $0.without(removals) })
        _ = withEverything.absorb(rows)
        if withEverything != self { summary.leftOut.append(movie) }
        summary.imported += new
        summary.duplicates += rows.count - new
        summary.gain?.count(from: old, to: self)
    }

    /// Returns how many of the rows told something new.
    private mutating func absorb(_ rows: [DiaryRow]) -> Int {
        let arriving = rows.flatMap(\.viewings)
        let (count, blank) = (viewings.count, viewings.firstIndex(where: \.isBlank))
        let lastRated = rows.indices.reversed().filter { rows[$0].rating != nil }
            .max { rows[$0].ratedOn.isBefore(rows[$1].ratedOn) }
        var pairing = Pairing(stored: viewings, arriving: arriving)
        var changes = 0
        for (index, row) in rows.enumerated() {
            var isNew = index == lastRated && absorbRating(of: row)
            for new in row.viewings {
                isNew = absorb(new, at: pairing.index(for: new, else: viewings.count)) || isNew
            }
            if row.isWatched, !isWatched { (viewings, isNew) = ([Viewing()], true) }
            if !isOnWatchlist, let day = row.watchlistedOn { (watchlistedOn, isNew) = (day, true) }
            changes += isNew ? 1 : 0
        }
        // "Seen at some time" and the diary's entry for that time are one viewing.
        if let blank, viewings.count > count, !arriving.contains(where: \.isBlank),
            viewings[blank].isBlank
        {
            viewings.remove(at: blank)
        }
        return changes
    }

    /// An old export does not undo a later change of mind.
    private mutating func absorbRating(of row: DiaryRow) -> Bool {
        guard rating == nil || !row.ratedOn.isBefore(ratedOn) else { return false }
        defer { (rating, ratedOn) = (row.rating, row.ratedOn) }
        return rating != row.rating
    }

    /// A known viewing only has its gaps filled, as when a review follows its diary row.
    private mutating func absorb(_ new: Viewing, at index: Int) -> Bool {
        guard viewings.indices.contains(index) else {
            viewings.append(new)
            return true
        }
        let old = viewings[index]
        viewings[index].link = old.link ?? new.link
        viewings[index].rating = old.rating ?? new.rating
        if old.note.isEmpty { viewings[index].note = new.note }
        return viewings[index].note != old.note || viewings[index].rating != old.rating
    }
}

/// Pairs arriving viewings with stored ones: by link, else by day. A day's viewing pairs once, so that two stay two.
private struct Pairing {
    private var byLink: [String: Int] = [:]
    private var unlinkedByDay: [CalendarDay?: [Int]] = [:]
    private var linkedByDay: [CalendarDay?: [Int]] = [:]

    init(stored: [Viewing], arriving: [Viewing]) {
        let links = Set(arriving.compactMap(\.link))
        for (index, viewing) in stored.enumerated().reversed() {
            switch viewing.link {
            case nil: unlinkedByDay[viewing.day, default: []].append(index)
            case let link? where links.contains(link): byLink[link] = index
            default: linkedByDay[viewing.day, default: []].append(index)
            }
        }
    }

    /// `next` is the index that a new viewing gets.
    mutating func index(for new: Viewing, else next: Int) -> Int {
        guard let link = new.link else {
            return unlinkedByDay[new.day]?.popLast() ?? linkedByDay[new.day]?.popLast() ?? next
        }
        let index = byLink[link] ?? unlinkedByDay[new.day]?.popLast() ?? next
        byLink[link] = index
        return index
    }
}
