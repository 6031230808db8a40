import CorePresentation

/// What can be done to films on every screen that shows them.
enum MovieAction: Sendable {
    case toggleWatchlist, log, rate, addToList

    /// `route` and `saveFinished` turn the result into the calling screen's own route and event.
    func effect<Event, Route>(
        on histories: [History],
        setWatchlist: SetWatchlistUseCase,
        route: (MoviesRoute) -> Route,
        saveFinished: @escaping @Sendable (Notice) -> Event
    ) -> Effect<Event, Route> {
        // The diary has a row for each viewing, so a film can be chosen twice.
        var seenIDs: Set<Int> = []
        let movies = histories.map(\.movie).filter { seenIDs.insert($0.id).inserted }
        guard let first = histories.first else { return .none }

        switch self {
        case .log:
            return .route(route(.log(movies)))
        case .rate:
            return .route(route(movies.count == 1 ? .rate(first) : .rateAll(movies)))
        case .addToList:
            return .route(route(.addToList(movies)))
        case .toggleWatchlist:
            let shouldAdd = !histories.allSatisfy(\.isOnWatchlist)
            return .commit {
                let result = await setWatchlist.execute(movies.map(\.id), isOnWatchlist: shouldAdd)
                return saveFinished(Notice(result, success: \.watchlistNotice))
            }
        }
    }
}
