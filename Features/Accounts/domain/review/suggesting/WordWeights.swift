/// How much each word tells about a category, as the books themselves show it.
///
///     CARD PAYMENT TO TESCO LEEDS   Groceries
///     CARD PAYMENT TO SHELL LEEDS   Fuel
///     CARD PAYMENT TO BOOTS LEEDS   Health
///
/// "card" and "leeds" come with every category, so they weigh almost nothing. "tesco" comes with
/// one, so it weighs almost 1.
struct WordWeights: Equatable, Sendable {
    /// A word that is new, or was seen once, may be a name or only a reference.
    private static let weightOfRareWord = 0.35
    /// A bank puts the name before the branch, the town and the reference. So each telling word
    /// takes this share off the weight of all that follow it.
    private static let fadingAfterTellingWord = 0.4

    private let weights: [Double]

    init(_ index: PrecedentIndex) {
        weights = index.placesByWord.map { places in
            guard places.count > 1 else { return Self.weightOfRareWord }
            return Self.weight(ofWordWith: places.map { index.precedents[$0].filing })
        }
    }

    /// Whether the word comes with no more than about two categories.
    func isTelling(_ word: PrecedentIndex.WordID) -> Bool {
        weights[word] >= Self.weightOfRareWord
    }

    /// The weight of each word of a text, in its place. `nil` stands for a new word.
    func weights(of words: some Sequence<PrecedentIndex.WordID?>) -> [Double] {
        var strength = 1.0
        return words.map { word in
            let ownWeight = word.map { weights[$0] } ?? Self.weightOfRareWord
            let weight = ownWeight * strength
            strength *= 1 - Self.fadingAfterTellingWord * ownWeight
            return weight
        }
    }

    /// It is 1 for one category, 0.35 for two that are equally common, and 0.04 for eight.
    private static func weight(ofWordWith filings: [Filing]) -> Double {
        var counts: [Filing: Int] = [:]
        for filing in filings {
            counts[filing, default: 0] += 1
        }
        // Roots keep one busy shop from making a prefix look like its own name.
        let sumOfRoots = counts.values.sorted().reduce(0) { sum, count in
            sum + Double(count).squareRoot()
        }
        let concentration = Double(filings.count) / (sumOfRoots * sumOfRoots)
        return concentration * concentration.squareRoot()
    }
}
