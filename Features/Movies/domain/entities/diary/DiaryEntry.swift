/// A line of the diary.
struct DiaryEntry: Equatable, Sendable {
    let history: History
    let viewing: Viewing

    var movie: Movie { history.movie }

    /// Of two viewings on one day, the one that was logged later is the newer.
    fileprivate func isNewer(than other: DiaryEntry) -> Bool {
        if viewing.day == other.viewing.day {
            return (viewing.id ?? 0) > (other.viewing.id ?? 0)
        }
        return other.viewing.day.isBefore(viewing.day)
    }
}

extension Sequence<History> {
    /// The viewings that have a date, newest first.
    var datedEntries: [DiaryEntry] {
        let entries = flatMap { history in
            let dated = history.viewings.filter { $0.day != nil }
            return dated.map { DiaryEntry(history: history, viewing: $0) }
        }
        return entries.sorted { one, other in one.isNewer(than: other) }
    }
}
