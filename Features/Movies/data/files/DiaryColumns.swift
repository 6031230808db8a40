import CoreFiles

/// What the columns of a diary's table hold, going by their names and then by their cells.
///
///     title, rating, votes, watched_at      `rating` is the site's average, and is left out
///     Title, Year, Seen on, My rating       the last two are the viewing's date and its rating
struct DiaryColumns {
    /// A column of dates with one of these in its name tells when films were seen.
    private static let signsOfViewing = ["watch", "seen", "view", "checked", "played"]
    /// These dates are the film's or the site's, and nobody expects them in a diary.
    private static let signsOfOtherDates = [
        "releas", "premier", "aired", "modified", "updated", "review", "watchlist",
    ]
    private static let signsOfRating = ["rating", "score", "stars", "grade"]

    private(set) var positions: [FieldName: Int]
    private(set) var unused: [UnusedColumn] = []

    private let header: [String]
    private let rows: [DiaryTable.Line]

    init(header: [String], rows: [DiaryTable.Line]) {
        self.header = header
        self.rows = rows
        positions = FieldName.positions(in: header)

        chooseRatingColumn()
        for column in header.indices where !positions.values.contains(column) {
            examineOtherColumn(column)
        }
    }

    /// Returns the name that the file has for a field.
    func name(of field: FieldName) -> String? {
        positions[field].map { header[$0] }
    }

    /// The scale of `stars`, or `nil` if neither the site nor the ratings settle it.
    var ratingScale: RatingScale? {
        guard let column = positions[.stars] else { return .five }
        let names = header.map(\.foldedLettersAndDigits)
        if positions[.letterboxd] != nil || header.contains("WatchedDate") {
            return .five
        }
        if names.contains(where: { name in name.hasPrefix("trakt") || name.hasPrefix("simkl") }) {
            return .ten
        }

        let usualScale: RatingScale? =
            switch names[column] {
            case "rating", "stars": names.contains("ratedat") ? nil : .five
            case "score": .hundred
            default: nil
            }
        return RatingScale.fitting(numbers(in: column), usualScale: usualScale)
    }

    /// Leaves the user's own ratings in `stars` or `outOfTen`, and the public's in neither.
    private mutating func chooseRatingColumn() {
        // Letterboxd's import format has `Rating` beside `Rating10`, and both are the user's.
        let hasOwnTens = name(of: .outOfTen).map { $0.foldedLettersAndDigits != "rating10" } == true
        if hasOwnTens || positions[.ownRating] != nil {
            leaveOutStarsAsAverage()
            positions[.stars] = positions.removeValue(forKey: .ownRating)
            return
        }

        // Criticker calls the user's rating `Score`, which in a catalogue is the public's.
        let isScoreTheOnlyRating = positions[.stars] == nil && positions[.outOfTen] == nil
        if isScoreTheOnlyRating, name(of: .score)?.foldedLettersAndDigits == "score" {
            positions[.stars] = positions.removeValue(forKey: .score)
        }

        guard let column = positions[.stars] else { return }
        let ownsTheVotes = positions[.votes] != nil && positions[.score] == nil
        if ownsTheVotes || RatingScale.looksLikeAverages(numbers(in: column)) {
            leaveOutStarsAsAverage()
        }
    }

    private mutating func leaveOutStarsAsAverage() {
        guard let column = positions.removeValue(forKey: .stars) else { return }
        unused.append(UnusedColumn(name: header[column], reason: .siteAverage))
    }

    private mutating func examineOtherColumn(_ column: Int) {
        let name = header[column].foldedLettersAndDigits
        let isReported = unused.contains { $0.name == header[column] }
        guard !isReported, !cells(in: column).isEmpty else { return }

        if name.contains("date") || holdsDates(column) {
            guard !Self.signsOfOtherDates.contains(where: name.contains) else { return }
            let tellsOfViewings = Self.signsOfViewing.contains(where: name.contains)
            if tellsOfViewings, positions[.watchedOn] == nil {
                positions[.watchedOn] = column
            } else {
                unused.append(UnusedColumn(name: header[column], reason: .unknownDates))
            }
        } else if Self.signsOfRating.contains(where: name.contains), !numbers(in: column).isEmpty {
            unused.append(UnusedColumn(name: header[column], reason: .unknownRatings))
        }
    }

    private func cells(in column: Int) -> [String] {
        rows.map { $0[column] }.filter { !$0.isEmpty }
    }

    private func numbers(in column: Int) -> [Double] {
        let numbers = cells(in: column).compactMap(Double.init(writtenRating:))
        return numbers.filter { number in number.isFinite && number > 0 }
    }

    /// A bare number is no date here, because an id of eight digits can look like one.
    private func holdsDates(_ column: Int) -> Bool {
        let cells = cells(in: column)
        let dateCount = cells.count { cell in Int(cell) == nil && WrittenDate(cell) != nil }
        return dateCount * 2 > cells.count
    }
}

extension Double {
    /// Reads `3.5`, `3,5` or `★★★½`.
    init?(writtenRating text: String) {
        let stars = text.count { $0 == "★" }
        let halves = text.count { $0 == "½" }
        guard stars + halves > 0, text.allSatisfy("★☆½".contains) else {
            self.init(written: text)
            return
        }
        self = Double(stars) + Double(halves) / 2
    }
}
