import Foundation

/// Tells the user's own ratings from a site's averages, and finds their scale.
///
///     Rating, Your Rating       `Rating` is the average, because it stands beside the user's
///     rating, votes             `rating` is the average, because it has a count of votes
///     Score, Film Name          `Score` is the user's, because there is no other rating
///     Rating (out of 10)        is the user's, on the scale that it names
struct RatingColumns {
    /// The user's ratings, on a scale that `scale` has to find.
    private(set) var own: DiaryColumn?
    /// The user's ratings in a column whose name stands for a scale of ten, as IMDb's does.
    let outOfTen: DiaryColumn?
    /// A column that is called like the user's ratings, but holds the public's.
    private(set) var average: DiaryColumn?

    private let columns: [DiaryColumn]

    /// `named` has the columns that their names alone identify.
    init(among columns: [DiaryColumn], named: [FieldName: DiaryColumn]) {
        self.columns = columns
        outOfTen = named[.outOfTen]

        let plain = named[.stars] ?? Self.firstNamingScale(among: columns, as: [.stars])
        let personal =
            named[.ownRating] ?? Self.firstNamingScale(among: columns, as: [.ownRating, .outOfTen])
        // Letterboxd's import format has `Rating` beside `Rating10`, and both are the user's.
        let hasPersonalTens = outOfTen != nil && outOfTen?.foldedName != "rating10"
        if personal != nil || hasPersonalTens {
            own = personal
            average = plain
            return
        }

        let loneScore = outOfTen == nil ? Self.plainScore(among: columns) : nil
        guard let candidate = plain ?? loneScore else { return }
        let hasOtherScore = named[.score] != nil && named[.score]?.position != candidate.position
        let ownsTheVotes = named[.votes] != nil && !hasOtherScore
        if ownsTheVotes || RatingScale.looksLikeAverages(candidate.bareRatings) {
            average = candidate
        } else {
            own = candidate
        }
    }

    /// The scale of `own`, or `nil` if neither its name, the site nor the ratings settle it.
    var scale: RatingScale? {
        guard let own else { return .five }
        return ScaledName(own.name)?.scale
            ?? scaleOfSite
            ?? RatingScale.fitting(own.bareRatings, usualScale: usualScale(of: own))
    }

    /// Simkl is asked first, because its `WatchedDate` is also the sign of Letterboxd's importer.
    private var scaleOfSite: RatingScale? {
        let isOutOfTen = columns.contains { column in
            column.foldedName.hasPrefix("trakt") || column.foldedName.hasPrefix("simkl")
        }
        let isLetterboxd = columns.contains { column in
            column.foldedName == "letterboxduri" || column.name == "WatchedDate"
        }
        if isOutOfTen { return .ten }
        return isLetterboxd ? .five : nil
    }

    private func usualScale(of column: DiaryColumn) -> RatingScale? {
        if column.foldedName == "score" { return .hundred }
        // Beside `rated_at`, a `rating` is probably Trakt's, which is out of ten.
        let mayBeTrakts = columns.contains { $0.foldedName == "ratedat" }
        return FieldName(named: column.name) == .stars && !mayBeTrakts ? .five : nil
    }

    /// Criticker calls the user's rating `Score`, which in a catalogue is the public's.
    private static func plainScore(among columns: [DiaryColumn]) -> DiaryColumn? {
        columns.first { column in
            (ScaledName(column.name)?.base ?? column.name).foldedLettersAndDigits == "score"
        }
    }

    private static func firstNamingScale(
        among columns: [DiaryColumn],
        as fields: [FieldName]
    ) -> DiaryColumn? {
        columns.first { column in
            guard FieldName(named: column.name) == nil,
                let base = ScaledName(column.name)?.base,
                let field = FieldName(named: base)
            else { return false }
            return fields.contains(field)
        }
    }
}

/// A column's name that ends in its scale: `Rating (out of 10)`, `Stars /5` or `Score 1-100`.
private struct ScaledName {
    let base: String
    let scale: RatingScale

    init?(_ name: String) {
        let pattern = /(?<base>.+?)[ (\[]*(?:out of|\/|[01] ?(?:-|–|to)) ?(?<best>[0-9]+)[)\]]?/
        let plainName = name.precomposedStringWithCompatibilityMapping.lowercased()
        guard name.contains(where: \.isNumber),
            let match = plainName.wholeMatch(of: pattern),
            let scale = RatingScale(rawValue: String(match.best))
        else { return nil }
        base = String(match.base)
        self.scale = scale
    }
}
