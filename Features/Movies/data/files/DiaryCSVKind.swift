/// What the rows of a diary's table stand for.
enum DiaryCSVKind: Equatable {
    /// Viewings, whose dates are in that column.
    case diary(dates: FieldName)
    case ratings, watched, watchlist
    case list(name: String)

    /// Letterboxd keeps likes in a file of their own, and the app keeps them as a list.
    private static let likesFile = "likes/films.csv"
    private static let likesName = "Liked films"

    /// Goes by the columns, then by the list that the user named, and last by the file's name.
    /// Returns `nil` if none of them tells.
    init?(of table: DiaryTable, list: DiaryImport.List?) throws(MoviesError) {
        let hasRatings = table.has(.stars) || table.has(.outOfTen)
        // IMDb's lists have a column for ratings too, but only they have positions.
        // TMDB's watchlist has one as well, which is mostly empty.
        let isUnratedWatchlist =
            hasRatings && !table.isMostlyRated && Self.kind(namedIn: table) == .watchlist
        let isRatingsFile = hasRatings && !table.has(.position) && !isUnratedWatchlist

        if table.has(.watchedOn) {
            guard list != .watchlist, list != .list else { throw .notAList(file: table.name) }
            self = .diary(dates: .watchedOn)
        } else if let list, list != .watched || !isRatingsFile {
            self = Self.kind(for: list, of: table)
        } else if isRatingsFile {
            self = .ratings
        } else if table.has(.isSeen) {
            self = .watched
        } else if let kind = Self.kind(namedIn: table) {
            self = kind
        } else {
            return nil
        }
    }

    /// The columns whose dates are used.
    var dateFields: [FieldName] {
        switch self {
        case .diary(let dates): [dates, .ratedOn]
        case .watched, .list: [.ratedOn]
        case .ratings, .watchlist: [.entered, .ratedOn]
        }
    }

    private static func kind(for list: DiaryImport.List, of table: DiaryTable) -> DiaryCSVKind {
        switch list {
        case .watchlist: .watchlist
        case .watched: .watched
        case .diary: .diary(dates: table.has(.entered) ? .entered : .ratedOn)
        case .list: .list(name: table.header.listName ?? stem(of: table.name))
        }
    }

    /// `my watched films.csv` says watched. Other words in front may turn the meaning round, as in
    /// `to be watched.csv`.
    private static func kind(namedIn table: DiaryTable) -> DiaryCSVKind? {
        if let listName = table.header.listName {
            return .list(name: listName)
        }
        if table.name.lowercased().hasSuffix(likesFile) {
            return .list(name: likesName)
        }

        let name = stem(of: table.name).lowercased()
        // Netflix's history has a plain `Date`, and only its name says what that is.
        if table.has(.entered), name.foldedLettersAndDigits.contains("viewinghistory") {
            return .diary(dates: .entered)
        }
        let watchedPattern = /^([^a-z]|my|films|movies|letterboxd|imdb|copy of)*(watched|ratings)/
        let saysWatched = name.contains(watchedPattern)
        let saysWatchlist = name.contains(/(watch|wish).?list/)
        guard saysWatched != saysWatchlist else { return nil }
        return saysWatched ? .watched : .watchlist
    }

    /// Returns `noir` for `lists/noir.csv`.
    private static func stem(of path: String) -> String {
        let name = path.split(separator: "/").last ?? ""
        return String(name.replacing(/\.[A-Za-z]+$/, with: ""))
    }
}
