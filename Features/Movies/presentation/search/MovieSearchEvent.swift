import CorePresentation

enum MovieSearchEvent: Sendable {
    case field(SearchEvent)
    case moved(Move)
    case open
    case act(MovieAction)
    case show(MoviesRoute)
    case askForSuggestions
    case suggested(String)
    case toggleOffline
    case logOut
    /// The stored page, while the fresh one is on its way.
    case cached(SearchPage)
    case found(Result<SearchPage, MoviesError>)
    case refreshed(Result<SearchReducer.Context, MoviesError>)
    case finished(Notice)
}
