import CoreDomain

/// An entry that the user took out of a history, kept so that an import does not bring it back.
enum Removal: Hashable, Sendable {
    case watchlist(on: CalendarDay)
    case rating(on: CalendarDay)
    case viewing(day: CalendarDay?, link: String?)
}

extension DiaryRow {
    /// Returns the row without what the user has removed. A backup is left whole.
    func without(_ removals: Set<Removal>) -> DiaryRow {
        guard !isFromBackup else { return self }
        var row = self
        for removal in removals {
            row.apply(removal)
        }
        return row
    }

    /// An entry that is dated after the removal is a new one, and stays.
    private mutating func apply(_ removal: Removal) {
        switch removal {
        case .watchlist(let removalDay):
            if let day = watchlistedOn, day > removalDay { return }
            watchlistedOn = nil
        case .rating(let removalDay):
            if let day = ratedOn, day > removalDay { return }
            rating = nil
            isWatched = false
        case .viewing(let day, let link):
            viewings.removeAll { viewing in
                viewing.link == nil ? viewing.day == day : viewing.link == link
            }
            isWatched = false
        }
    }
}
