/// The best rating that a file's column can hold.
///
///     RatingScale.hundred.rating(of: 73)    // 3.5 stars
enum RatingScale: String, CaseIterable, Sendable {
    case five = "5"
    case ten = "10"
    case twenty = "20"
    case hundred = "100"

    /// With fewer of the ratings above five than this, those few are slips.
    private static let shareOfSlips = 0.25
    private static let half = 0.5

    var best: Double {
        switch self {
        case .five: 5
        case .ten: 10
        case .twenty: 20
        case .hundred: 100
        }
    }

    /// Returns the scale that the ratings show, or `nil` if the user has to say.
    ///
    ///     3.5, 4, 2      five, because other scales have no halves so low
    ///     7, 9, 4        ten, unless the column is a score, which may be out of 100
    ///     73, 90, 12     hundred
    ///     4, 3           five for a column of stars, and otherwise a question
    static func fitting(_ ratings: [Double], usualScale: RatingScale?) -> RatingScale? {
        func share(above scale: RatingScale) -> Double {
            Double(ratings.count { $0 > scale.best }) / Double(ratings.count)
        }
        guard let highest = ratings.max(), highest > 0 else { return five }

        if usualScale == five, share(above: five) < shareOfSlips { return five }
        // A column that is mostly within five, but not nearly all, could be of either scale.
        if usualScale == five, share(above: five) < half { return nil }
        if highest <= five.best {
            let hasHalves = ratings.contains { rating in rating != rating.rounded() }
            return hasHalves ? five : nil
        }
        if highest <= ten.best {
            return usualScale == hundred ? nil : ten
        }
        return share(above: twenty) >= half ? hundred : nil
    }

    /// Returns the scales on which there is such a rating.
    static func all(holding example: String) -> [RatingScale] {
        let scales = allCases.filter { $0.best >= Double(written: example) ?? 0 }
        return scales.isEmpty ? allCases : scales
    }

    /// People rate in wholes and halves, so a column that is mostly `7.6` and `3.91` is an average.
    static func looksLikeAverages(_ ratings: [Double]) -> Bool {
        let oddCount = ratings.count { rating in rating * 2 != (rating * 2).rounded() }
        return oddCount * 2 > ratings.count
    }

    /// Stars must be whole or half ones. A finer scale is rounded to the nearest half star.
    func rating(of value: Double) -> Rating? {
        guard value > 0, value <= best else { return nil }
        let halves = value * Double(Rating.all.count) / best
        let wholeHalves = self == .five ? halves : max(1, halves.rounded())
        return Int(exactly: wholeHalves).flatMap(Rating.init(halves:))
    }
}
