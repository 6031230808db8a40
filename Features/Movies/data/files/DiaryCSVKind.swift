/// What the rows of a diary's CSV file stand for.
enum DiaryCSVKind {
    case diary, ratings, watched, watchlist

    /// Goes by the columns, then by the list that the user named, and last by the file's name.
    /// Returns `nil` if none of them tells.
    init?(of table: DiaryTable, list: DiaryImport.List?) throws(MoviesError) {
        let hasRatings = table.has(.stars) || table.has(.outOfTen)
        // IMDb's lists have a column for ratings too, but only they have positions.
        let isRatingsFile = hasRatings && !table.has(.position)

        if table.has(.watchedOn) {
            guard list != .watchlist else { throw .notAList(file: table.name) }
            self = .diary
        } else if list == .watchlist {
            self = .watchlist
        } else if isRatingsFile {
            self = .ratings
        } else if list == .watched {
            self = .watched
        } else if let kind = Self.kind(namedBy: table.name) {
            self = kind
        } else {
            return nil
        }
    }

    /// The columns whose dates are used.
    var dateFields: [FieldName] {
        switch self {
        case .diary: [.watchedOn]
        case .watched: [.ratedOn]
        case .ratings, .watchlist: [.entered, .ratedOn]
        }
    }

    /// `my watched films.csv` says watched. Other words in front may turn the meaning round, as in
    /// `to be watched.csv`.
    private static func kind(namedBy path: String) -> DiaryCSVKind? {
        let name = path.split(separator: "/").last?.lowercased() ?? ""
        let watchedPattern = /^([^a-z]|my|films|movies|letterboxd|imdb|copy of)*(watched|ratings)/
        let saysWatched = name.contains(watchedPattern)
        let saysWatchlist = name.contains(/watch.?list/)
        guard saysWatched != saysWatchlist else { return nil }
        return saysWatched ? .watched : .watchlist
    }
}
