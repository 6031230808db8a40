import CorePresentation

extension MoviesAction {
    /// A sentence without its full stop, which undo and redo quote.
    var label: String {
        switch self {
        case .addedToWatchlist(let movies):
            "Put \(movies.name) on the watchlist"
        case .removedFromWatchlist(let movies):
            "Took \(movies.name) off the watchlist"
        case .rated(let movies, let rating?):
            "Rated \(movies.name) \(rating.text)"
        case .rated(let movies, nil):
            "Removed the rating of \(movies.name)"
        case .logged(let movies):
            "Logged \(movies.name)"
        case .editedViewing(let movie):
            "Edited a viewing of \(movie.name)"
        case .removedViewings(let movies) where movies.count == 1:
            "Removed a viewing of \(movies.name)"
        case .removedViewings(let movies):
            "Removed \(movies.count.counting("viewing"))"
        case .merged(let kept):
            "Merged a film into \(kept.name)"
        case .importedDiary(let path):
            "Imported \(path.split(separator: "/").last ?? "")"
        case .importedCatalog(let path):
            "Imported the catalogue \(path.split(separator: "/").last ?? "")"
        case .filledFromTMDB:
            "Filled in films from TMDB"
        case .addedMovie(let movie):
            "Added \(movie.name)"
        case .createdList(let name):
            "Created the list \(name)"
        case .renamedList(let name, let newName):
            "Renamed the list \(name) to \(newName)"
        case .deletedLists(let names) where names.count == 1:
            "Deleted the list \(names[0])"
        case .deletedLists(let names):
            "Deleted \(names.count.counting("list"))"
        case .addedToList(let movies, let list):
            "Put \(movies.name) on \(list)"
        case .removedFromList(let movies, let list):
            "Took \(movies.name) off \(list)"
        case .reorderedList(let name):
            "Reordered \(name)"
        }
    }

    /// What to tell the user once it is done.
    var notice: String { label + "." }
}
