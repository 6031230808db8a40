import CorePresentation

/// What can be done to a film on every screen that shows one.
enum MovieAction: Sendable {
    case toggleWatchlist, log, rate

    /// `finished` makes the event that reports on a write.
    func effect<Event, Route>(
        on history: History,
        setWatchlist: SetWatchlistUseCase,
        route: (MoviesRoute) -> Route,
        finished: @escaping @Sendable (Notice) -> Event
    ) -> Effect<Event, Route> {
        switch self {
        case .log: .route(route(.log(history.movie)))
        case .rate: .route(route(.rate(history)))
        case .toggleWatchlist:
            .commit {
                let result = await setWatchlist.execute(
                    history.movie.id,
                    isListed: !history.isOnWatchlist
                )
                return finished(Notice(result, success: \.watchlistNotice))
            }
        }
    }
}
