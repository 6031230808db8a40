import CoreDomain

/// An entry that the user took out of a film's history, kept so that an import does not bring it back.
enum Removal: Hashable, Sendable {
    case watchlist(on: CalendarDay)
    case rating(on: CalendarDay)
    case viewing(day: CalendarDay?, link: String?)
}

extension DiaryRow {
    /// What is dated after a removal is a new entry, and stays.
    func without(_ removals: Set<Removal>) -> DiaryRow {
        guard !isFromBackup else { return self }
        var row = self
        for removal in removals {
            switch removal {
            case .watchlist(let day):
                if !Optional(day).isBefore(watchlistedOn) { row.watchlistedOn = nil }
            case .rating(let day):
                if !Optional(day).isBefore(ratedOn) { (row.rating, row.isWatched) = (nil, false) }
            case .viewing(let day, let link):
                row.viewings.removeAll { $0.link == nil ? $0.day == day : $0.link == link }
                row.isWatched = false
            }
        }
        return row
    }
}
