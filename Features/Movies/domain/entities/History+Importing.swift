import CoreDomain

extension History {
    /// The whole history, as a row that `absorb` takes.
    var row: DiaryRow {
        DiaryRow(facts: movie.facts, watchlistedOn: watchlistedOn, rating: rating, ratedOn: ratedOn, viewings: viewings)
    }

    /// Takes in this film's rows of one import, and returns how many of them told something new.
    mutating func absorb(_ rows: [DiaryRow]) -> Int {
        var unclaimed = Dictionary(grouping: viewings.indices) { viewings[$0].day }
        var linked = Dictionary(viewings.indices.compactMap { i in viewings[i].link.map { ($0, i) } }) { i, _ in i }
        let lastRated = rows.indices.reversed().filter { rows[$0].rating != nil }
            .max { rows[$0].ratedOn.isBefore(rows[$1].ratedOn) }
        let (count, blank) = (viewings.count, viewings.firstIndex(where: \.isBlank))
        var changes = 0
        for (index, row) in rows.enumerated() {
            var isNew = index == lastRated && absorbRating(of: row)
            for viewing in row.viewings { isNew = absorb(viewing, &unclaimed, &linked) || isNew }
            if row.isWatched, !isWatched { (viewings, isNew) = ([Viewing()], true) }
            if !isOnWatchlist, let day = row.watchlistedOn { (watchlistedOn, isNew) = (day, true) }
            changes += isNew ? 1 : 0
        }
        // "Seen at some time" and the diary's entry for that time are one viewing.
        if let blank, viewings.count > count, !rows.flatMap(\.viewings).contains(where: \.isBlank) {
            viewings.remove(at: blank)
        }
        return changes
    }

    /// An old export does not undo a later change of mind.
    private mutating func absorbRating(of row: DiaryRow) -> Bool {
        guard rating == nil || !row.ratedOn.isBefore(ratedOn) else { return false }
        defer { rate(row.rating, on: row.ratedOn) }
        return rating != row.rating
    }

    /// A stored viewing answers for one row of its day only, so that two viewings on one day stay two.
    private mutating func absorb(
        _ new: Viewing, _ unclaimed: inout [CalendarDay?: [Int]], _ linked: inout [String: Int]
    ) -> Bool {
        let known =
            new.link.flatMap { linked[$0] }
            ?? unclaimed[new.day]?.first { new.link == nil || viewings[$0].link == nil }
        if let link = new.link { linked[link] = known ?? viewings.count }
        guard let known else {
            viewings.append(new)
            return true
        }
        unclaimed[viewings[known].day]?.removeAll { $0 == known }
        let old = viewings[known]
        viewings[known].link = old.link ?? new.link
        viewings[known].rating = old.rating ?? new.rating
        if old.note.isEmpty { viewings[known].note = new.note }
        return viewings[known].note != old.note || viewings[known].rating != old.rating
    }
}
