import CoreDomain

/// All that the user has noted about one film.
struct History: Equatable, Sendable {
    let movie: Movie
    /// The day it joined the watchlist, while it is there.
    var watchlistedOn: CalendarDay?
    var rating: Rating?
    var ratedOn: CalendarDay?
    /// Oldest first, after those without a date.
    var viewings: [Viewing] = []
    var removals: Set<Removal> = []

    var isOnWatchlist: Bool { watchlistedOn != nil }
    var isWatched: Bool { rating != nil || !viewings.isEmpty }
    var isEmpty: Bool { !isOnWatchlist && !isWatched }
    var lastSeen: CalendarDay? { viewings.compactMap(\.day).max() }

    func index(ofViewing id: Int) throws(MoviesError) -> Int {
        guard let index = viewings.firstIndex(where: { $0.id == id }) else {
            throw .unknownViewing(id)
        }
        return index
    }

    mutating func rate(_ new: Rating?, on day: CalendarDay) {
        if new == nil, rating != nil { removals.insert(.rating(on: day)) }
        (rating, ratedOn) = (new, new == nil ? nil : day)
    }

    mutating func leaveWatchlist(on day: CalendarDay) {
        if isOnWatchlist { removals.insert(.watchlist(on: day)) }
        watchlistedOn = nil
    }

    mutating func removeViewing(_ id: Int) throws(MoviesError) {
        let viewing = viewings.remove(at: try index(ofViewing: id))
        removals.insert(.viewing(day: viewing.day, link: viewing.link))
    }

    /// The film's rating follows that of its latest viewing.
    mutating func takeRating(of viewing: Viewing, today: CalendarDay) {
        guard viewing.rating != nil, rating == nil || !viewing.day.isBefore(lastSeen) else {
            return
        }
        rate(viewing.rating, on: today)
    }
}

extension [History] {
    /// Each watched film once. Viewings that could belong to either of two watched namesakes do not make a third,
    /// unless they are rated as one.
    var watched: [History] {
        let watched = filter(\.isWatched)
        func name(_ history: History) -> MovieFacts {
            MovieFacts(title: history.movie.title, year: history.movie.year)
        }
        let known = Set(watched.filter { !$0.movie.isBare }.map(name))
        return watched.filter { !$0.movie.isBare || $0.rating != nil || !known.contains(name($0)) }
    }
}

extension CalendarDay? {
    /// No date counts as before every date.
    func isBefore(_ other: CalendarDay?) -> Bool {
        guard let other else { return false }
        return map { $0 < other } ?? true
    }
}
