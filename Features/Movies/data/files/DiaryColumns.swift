/// Which column of a diary's table holds which field.
///
/// Most are known by name. `RatingColumns` chooses the ratings, and each column that is left over
/// is judged by its cells:
///
///     Seen on       2025-03-13, 2025-04-02    the days of the viewings
///     Watched?      yes, no                   whether the film was seen
///     checked       2025-03-13, no            both
///     Bought        2020-01-02                dates that are left out, and reported
struct DiaryColumns {
    /// A column of dates with one of these in its name tells when films were seen.
    private static let signsOfViewing = [
        "watch", "seen", "view", "checked", "played", "gesehen", "gezien", "visto", "assistido",
    ]
    /// These dates are the film's or the site's, and nobody expects them in a diary.
    private static let signsOfOtherDates = [
        "releas", "premier", "aired", "modified", "updated", "review", "watchlist",
    ]
    /// A column of yes and no with one of these names tells which films were seen.
    private static let namesForSeen = [
        "watched", "seen", "seenit", "viewed", "checked", "gesehen", "gezien", "vu", "visto",
    ]
    private static let signsOfRating = ["rating", "score", "stars", "grade", "note"]

    /// The columns of dates or ratings that no field takes.
    private(set) var unused: [UnusedColumn] = []
    /// The scale of `stars`, or `nil` if the user has to say.
    let ratingScale: RatingScale?

    private var columnsByField: [FieldName: DiaryColumn]

    init(header: [String], rows: [DiaryTable.Line]) {
        let columns = header.enumerated().map { position, name in
            DiaryColumn(at: position, named: name, in: rows)
        }
        columnsByField = FieldName.positions(in: header).mapValues { columns[$0] }

        let ratings = RatingColumns(among: columns, named: columnsByField)
        ratingScale = ratings.scale
        adopt(ratings)
        findWatchlistAnswers()

        let taken = Array(columnsByField.values) + [ratings.average].compactMap(\.self)
        let takenPositions = Set(taken.map(\.position))
        for column in columns where !takenPositions.contains(column.position) {
            judgeByCells(column)
        }
    }

    var positions: [FieldName: Int] {
        columnsByField.mapValues(\.position)
    }

    subscript(field: FieldName) -> DiaryColumn? {
        columnsByField[field]
    }

    /// Leaves the user's own ratings in `stars` or `outOfTen`, and the public's in neither.
    private mutating func adopt(_ ratings: RatingColumns) {
        columnsByField[.stars] = ratings.own
        columnsByField[.ownRating] = nil
        let ratingPositions = [ratings.own?.position, ratings.average?.position]
        if let score = self[.score], ratingPositions.contains(score.position) {
            columnsByField[.score] = nil
        }
        if let average = ratings.average {
            unused.append(UnusedColumn(name: average.name, reason: .siteAverage))
        }
    }

    /// Simkl's `Watchlist` holds a status, and iCheckMovies' holds yes or no.
    private mutating func findWatchlistAnswers() {
        guard let column = self[.status], column.foldedName == "watchlist", column.holdsOnlyAnswers
        else { return }
        columnsByField[.isOnWatchlist] = column
        columnsByField[.status] = nil
    }

    private mutating func judgeByCells(_ column: DiaryColumn) {
        guard !column.cells.isEmpty else { return }
        let holdsDates = column.holdsDates

        let saysWhetherSeen = column.holdsOnlyAnswers || holdsDates && column.hasAnswers
        if saysWhetherSeen, Self.namesForSeen.contains(column.foldedName) {
            columnsByField[.isSeen] = column
        }
        if holdsDates || column.foldedName.contains("date") {
            takeOrReportDates(in: column)
        } else if column.nameContains(anyOf: Self.signsOfRating), column.hasRatings {
            unused.append(UnusedColumn(name: column.name, reason: .unknownRatings))
        }
    }

    private mutating func takeOrReportDates(in column: DiaryColumn) {
        guard !column.nameContains(anyOf: Self.signsOfOtherDates) else { return }
        if column.nameContains(anyOf: Self.signsOfViewing), self[.watchedOn] == nil {
            columnsByField[.watchedOn] = column
        } else {
            unused.append(UnusedColumn(name: column.name, reason: .unknownDates))
        }
    }
}
