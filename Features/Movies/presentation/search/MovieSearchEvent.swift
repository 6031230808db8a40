import CorePresentation

/// What can happen on the search screen.
enum MovieSearchEvent: Sendable {
    case fieldChanged(SearchEvent)
    case list(ListEvent)
    /// The user submitted the query, or opened the selected row.
    case openTapped
    case actionTapped(MovieAction)
    case addMovieTapped
    case libraryTapped
    case recentQueriesTapped
    case recentQueryChosen(String)
    case sourceToggled
    case logOutConfirmed
    /// This brings the stored page while the fresh one is on its way.
    case cachedPageLoaded(SearchPage)
    case searchFinished(Result<SearchPage, MoviesError>)
    case lastPageLoaded(Result<SearchResults, MoviesError>)
    case posterLoaded(PosterLoader.Answer)
    case contextLoaded(Result<SearchReducer.Context, MoviesError>)
    case saveFinished(Notice)
}
