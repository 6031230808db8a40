import CoreDomain

/// Everything that can go wrong in the feature.
enum MoviesError: FeatureError {
    case unknownMovie(Int)
    case unknownViewing(Int)
    case emptyQuery
    case queryTooLong
    /// The search worked, but it could not be added to the recent ones.
    case notRemembered(Fault)
    case invalidYear(Int)
    case invalidPage(Int)
    case invalidRating(String)
    case invalidDate(String)
    case futureDate(CalendarDay)
    case noteTooLong
    case notOnWatchlist(Movie)
    case emptyWatchlist
    case nothingToPick
    case yearsReversed(first: Int, last: Int)
    case invalidTitle
    case invalidListName
    case listExists(String)
    case unknownList(String, known: [String])
    case notOnList(Movie, list: String)
    /// The two are one film already, or a service knows them as two.
    case cannotMerge(Movie, Movie)
    /// Their titles and their people both differ.
    case unrelated(Movie, Movie)
    /// The user named a list for a file that already says where its films belong.
    case notAList(file: String)
    case notADiary(file: String)
    /// The value is the first of the rows that could not be read.
    case mostlyUnreadable(SkippedRow)
    case notAnExport(folder: String)
    case tooManyRows(file: String, limit: Int)
    case tooManyNamesakes(limit: Int)
    case notACatalog(file: String)
    case notRatings(file: String)
    case notLoggedIn
    case malformedKey
    case malformedKeyVariable
    case wrongKey
    case rateLimited
    /// The search has reached the last page that TMDB gives, and more films may match.
    case lastTMDBPage
    /// The end of the results is further than a screen goes.
    case tooManyMatches
    /// TMDB answered, but this many of its results could not be read.
    case unreadableResults(Int)
    case offline
    case fault(Fault)
}
