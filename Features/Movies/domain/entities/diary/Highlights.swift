import CoreDomain

/// What is worth knowing about the diary at a glance.
struct Highlights: Equatable, Sendable {
    /// A film from the watchlist. It stays the same all day, and is another one tomorrow.
    let nextFilm: Movie?
    let watchlistCount: Int
    let viewingsThisYear: Int
    let lastViewing: DiaryEntry?

    init(_ histories: [History], today: CalendarDay) {
        let watchlist = histories.filter(\.isOnWatchlist)
        let entries = histories.datedEntries

        nextFilm = watchlist.isEmpty ? nil : watchlist[abs(today.ordinal) % watchlist.count].movie
        watchlistCount = watchlist.count
        viewingsThisYear = entries.count { $0.viewing.day?.year == today.year }
        lastViewing = entries.first
    }
}
