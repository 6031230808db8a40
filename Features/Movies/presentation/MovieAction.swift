import CorePresentation

/// What can be done to a film on every screen that shows one.
enum MovieAction: Sendable {
    case toggleWatchlist, log, rate

    /// `route` and `saveFinished` turn the result into the calling screen's own route and event.
    func effect<Event, Route>(
        on history: History,
        setWatchlist: SetWatchlistUseCase,
        route: (MoviesRoute) -> Route,
        saveFinished: @escaping @Sendable (Notice) -> Event
    ) -> Effect<Event, Route> {
        switch self {
        case .log:
            .route(route(.log(history.movie)))
        case .rate:
            .route(route(.rate(history)))
        case .toggleWatchlist:
            .commit {
                let result = await setWatchlist.execute(
                    history.movie.id,
                    isOnWatchlist: !history.isOnWatchlist
                )
                return saveFinished(Notice(result, success: \.watchlistNotice))
            }
        }
    }
}
