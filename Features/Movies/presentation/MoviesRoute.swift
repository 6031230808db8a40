/// The screens that the feature's screens can lead to.
enum MoviesRoute: Equatable, Sendable {
    case details(Movie)
    case library(LibraryTab)
    case statistics
    case log(Movie)
    case edit(DiaryEntry)
    case rate(History)
    case merge(Movie)
    case importDiary, importCatalog, export, logIn
}
