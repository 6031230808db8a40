/// What one step of the undo history did.
enum MoviesAction: Equatable, Sendable {
    case addedToWatchlist([Movie])
    case removedFromWatchlist([Movie])
    case rated([Movie], Rating?)
    case logged([Movie])
    case editedViewing(Movie)
    /// A film is named once for each of its viewings that was removed.
    case removedViewings([Movie])
    case merged(into: Movie)
    case importedDiary(path: String)
    case importedCatalog(path: String)
    case filledFromTMDB
    case addedMovie(Movie)
    case createdList(String)
    case renamedList(String, to: String)
    case deletedLists([String])
    case addedToList([Movie], list: String)
    case removedFromList([Movie], list: String)
    case reorderedList(String)
}
