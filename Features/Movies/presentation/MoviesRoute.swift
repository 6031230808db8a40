/// The screens that the feature's screens, and the palette, can lead to.
enum MoviesRoute: Equatable, Sendable {
    case details(Movie)
    case library(LibraryTab)
    case browse(MovieFilter)
    /// Asks which of a film's people or genres to browse by.
    case relatedFilms(Movie)
    case statistics
    case lists
    case list(name: String)

    case log([Movie])
    case edit(DiaryEntry)
    case rate(History)
    case rateAll([Movie])
    case merge(Movie)
    case addMovie(title: String)
    case addToList([Movie])
    case createList
    case renameList(String)
    case exportList(String)
    case importDiary, importCatalog, syncCatalog, fill, export, logIn
}
