import CoreDomain

enum MoviesError: FeatureError {
    case unknownMovie(Int)
    case unknownViewing(Int)
    case emptyQuery
    case queryTooLong
    case notRemembered(Fault)
    case invalidYear(Int)
    case invalidPage(Int)
    case invalidRating(String)
    case invalidDate(String)
    case futureDate(CalendarDay)
    case noteTooLong
    case notOnWatchlist(Movie)
    case emptyWatchlist
    case cannotMerge(Movie, Movie)
    /// Their titles and their people both differ.
    case unrelated(Movie, Movie)
    /// The file could be a watchlist or a list of watched films.
    case listUnknown(file: String)
    /// The user named a list for what says itself where its films belong.
    case notAList(file: String)
    case dateOrderUnknown(file: String, example: String)
    case notADiary(file: String)
    case mostlyUnreadable(ImportSummary.Skip)
    case notAnExport(folder: String)
    case tooManyRows(file: String, limit: Int)
    case tooManyNamesakes(limit: Int)
    case notACatalog(file: String)
    case notRatings(file: String)
    case malformedKey
    case malformedKeyVariable
    case wrongKey
    case rateLimited
    case offline
    case fault(Fault)
}
