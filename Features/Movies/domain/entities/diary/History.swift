import CoreDomain

/// All that the user has noted about one film.
///
///     var history = History(movie: alien, watchlistedOn: yesterday)
///     history.log(Viewing(day: today), today: today)
///     history.isOnWatchlist    // false
struct History: Equatable, Sendable {
    var movie: Movie
    /// The day that the film joined the watchlist, while it is there.
    var watchlistedOn: CalendarDay?
    var rating: Rating?
    var ratedOn: CalendarDay?
    /// The viewings without a date come first, and then the others from the oldest.
    var viewings: [Viewing] = []
    var removals: Set<Removal> = []

    var isOnWatchlist: Bool { watchlistedOn != nil }
    var isWatched: Bool { rating != nil || !viewings.isEmpty }
    var isEmpty: Bool { !isOnWatchlist && !isWatched }
    var lastSeen: CalendarDay? { viewings.compactMap(\.day).max() }

    /// The number of viewings that say more than that the film was seen at some time.
    var loggedViewingCount: Int {
        viewings.count { !$0.isBlank }
    }

    func entry(ofViewing id: Int) throws(MoviesError) -> DiaryEntry {
        DiaryEntry(history: self, viewing: viewings[try index(ofViewing: id)])
    }

    func hasViewing(onOrBefore day: CalendarDay?) -> Bool {
        viewings.contains { !day.isBefore($0.day) }
    }

    /// Sets the film's rating, or takes it away for `nil`.
    mutating func rate(_ newRating: Rating?, on day: CalendarDay) {
        if newRating == nil, rating != nil {
            removals.insert(.rating(on: day))
        }
        rating = newRating
        ratedOn = newRating == nil ? nil : day
    }

    mutating func leaveWatchlist(on day: CalendarDay) {
        if isOnWatchlist {
            removals.insert(.watchlist(on: day))
        }
        watchlistedOn = nil
    }

    /// Adds a viewing, which takes the film off the watchlist.
    mutating func log(_ viewing: Viewing, today: CalendarDay) {
        adoptRating(of: viewing, today: today)
        viewings.append(viewing)
        leaveWatchlist(on: today)
    }

    mutating func editViewing(
        _ id: Int,
        with draft: ViewingDraft,
        today: CalendarDay
    ) throws(MoviesError) {
        let index = try index(ofViewing: id)
        let oldRating = viewings[index].rating
        try draft.apply(to: &viewings[index], today: today)
        if viewings[index].rating != oldRating {
            adoptRating(of: viewings[index], today: today)
        }
    }

    mutating func removeViewing(_ id: Int) throws(MoviesError) {
        let viewing = viewings.remove(at: try index(ofViewing: id))
        removals.insert(.viewing(day: viewing.day, link: viewing.link))
    }

    /// The film's rating follows that of its latest viewing.
    private mutating func adoptRating(of viewing: Viewing, today: CalendarDay) {
        let isLatest = !viewing.day.isBefore(lastSeen)
        guard viewing.rating != nil, rating == nil || isLatest else { return }
        rate(viewing.rating, on: today)
    }

    private func index(ofViewing id: Int) throws(MoviesError) -> Int {
        guard let index = viewings.firstIndex(where: { $0.id == id }) else {
            throw .unknownViewing(id)
        }
        return index
    }
}

extension [History] {
    var byMovieID: [Int: History] {
        var histories: [Int: History] = [:]
        for history in self {
            histories[history.movie.id] = history
        }
        return histories
    }

    /// Each watched film once.
    ///
    /// Viewings that could belong to either of two watched namesakes are kept under a third id.
    /// That id does not count as another film unless the user has rated it.
    var watched: [History] {
        let watched = filter(\.isWatched)
        let identified = watched.filter { !$0.movie.isBare }
        let identifiedNames = Set(identified.map(\.movie.titleAndYear))

        return watched.filter { history in
            let movie = history.movie
            let standsForNamesake = movie.isBare && identifiedNames.contains(movie.titleAndYear)
            return !standsForNamesake || history.rating != nil
        }
    }
}
