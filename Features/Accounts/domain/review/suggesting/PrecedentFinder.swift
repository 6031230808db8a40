/// Finds the filed transactions whose text is most like a given one.
struct PrecedentFinder: Equatable, Sendable {
    /// The precedents for one text.
    struct Matches {
        /// The newest comes first.
        var precedents: [Precedent] = []
        /// How alike the closest text is, from 0 to 1.
        var likeness = 0.0
        /// The text's words that nearly all of them have, which leaves out towns and references.
        var sharedWords: [String] = []
        /// Whether the text has a word of its own, and lacks a telling one that they all have.
        var hasOtherName = false
    }

    /// A word with less than this share of the heaviest one's weight leads to no precedents.
    private static let leastShareToFollow = 0.25
    /// Precedents count as one payee's if they come this near to the closest.
    private static let leastShareOfBestLikeness = 0.8
    /// A word is part of the payee's name if this share of its precedents have it.
    private static let leastShareWithWord = 0.9

    let index: PrecedentIndex
    private let wordWeights: WordWeights

    init(_ index: PrecedentIndex) {
        self.index = index
        wordWeights = WordWeights(index)
    }

    /// `nil` stands for a word that the books do not have.
    func matches(for words: [PrecedentIndex.WordID?]) -> Matches {
        let weights = wordWeights.weights(of: words)
        let candidates = candidatePlaces(for: words, weighing: weights).map { index.precedents[$0] }

        // A payee's precedents mostly have the same words, which need comparing only once.
        var likenessByWords: [[PrecedentIndex.WordID]: Double] = [:]
        let likenesses = candidates.map { precedent in
            let likeness =
                likenessByWords[precedent.words]
                ?? likeness(of: words, weighing: weights, to: precedent.words)
            likenessByWords[precedent.words] = likeness
            return likeness
        }
        guard let best = likenesses.max() else { return Matches() }

        let closest = zip(candidates, likenesses).filter { _, likeness in
            likeness >= best * Self.leastShareOfBestLikeness
        }
        let precedents = closest.map { precedent, _ in precedent }
        return Matches(
            precedents: precedents,
            likeness: best,
            sharedWords: sharedWords(of: words, in: precedents),
            hasOtherName: hasOtherName(words, than: precedents)
        )
    }

    /// A long prefix looks like a name for as long as the books have it with one payee only:
    ///
    ///     CARD PAYMENT TO ALDI    every precedent
    ///     CARD PAYMENT TO BOOTS   the text
    private func hasOtherName(
        _ words: [PrecedentIndex.WordID?],
        than precedents: [Precedent]
    ) -> Bool {
        let lacksName = (precedents.first?.words ?? []).contains { word in
            !words.contains(word) && wordWeights.isTelling(word)
                && precedents.allSatisfy { $0.words.contains(word) }
        }
        guard lacksName else { return false }

        let theirWords = Set(precedents.flatMap(\.words))
        return words.contains { word in
            guard let word else { return true }
            return wordWeights.isTelling(word) && !theirWords.contains(word)
        }
    }

    private func sharedWords(
        of words: [PrecedentIndex.WordID?],
        in precedents: [Precedent]
    ) -> [String] {
        let leastCount = Double(precedents.count) * Self.leastShareWithWord
        let shared = words.compactMap(\.self).filter { word in
            Double(precedents.count { $0.words.contains(word) }) >= leastCount
        }
        return shared.map { index.words[$0] }
    }

    private func candidatePlaces(
        for words: [PrecedentIndex.WordID?],
        weighing weights: [Double]
    ) -> [Int] {
        let known = zip(words, weights).compactMap { word, weight in
            word.map { (id: $0, weight: weight) }
        }
        let leastWeight = (known.map(\.weight).max() ?? 0) * Self.leastShareToFollow
        let followed = known.filter { $0.weight >= leastWeight }
        return Set(followed.flatMap { index.placesByWord[$0.id] }).sorted()
    }

    /// The share of each text's weight that the other has too, whichever is less. So
    /// "UBER EATS" is not much like "UBER TRIP", nor "SHELL" like "SHELL ENERGY".
    private func likeness(
        of words: [PrecedentIndex.WordID?],
        weighing weights: [Double],
        to otherWords: [PrecedentIndex.WordID]
    ) -> Double {
        let others = otherWords.map(Optional.some)
        return min(
            share(of: words, weighing: weights, foundIn: others),
            share(of: others, weighing: wordWeights.weights(of: others), foundIn: words)
        )
    }

    private func share(
        of words: [PrecedentIndex.WordID?],
        weighing weights: [Double],
        foundIn others: [PrecedentIndex.WordID?]
    ) -> Double {
        var found = 0.0
        var total = 0.0
        for (word, weight) in zip(words, weights) {
            total += weight
            if others.contains(word) {
                found += weight
            }
        }
        return found / total
    }
}
