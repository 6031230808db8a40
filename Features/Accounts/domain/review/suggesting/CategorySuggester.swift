/// Says where a transaction probably belongs, from where the user has put others. It knows no
/// bank, no shop and no language, and needs nothing but the books.
///
///     let suggester = try rowRecogniser.makeSuggester()
///     suggester.recognise(row).suggestion  // Groceries, confident
///
/// `PrecedentFinder` finds the filed rows with the most similar text, by the words that
/// `WordWeights` has found to be telling. `PrecedentVote` then weighs their amounts and dates.
struct CategorySuggester: Equatable, Sendable {
    private typealias KnownMatches = [[PrecedentIndex.WordID?]: PrecedentFinder.Matches]

    /// Texts that are this alike name the same payee.
    private static let likenessOfSamePayee = 0.75
    /// Texts that are less alike share only a prefix or a town, which is not worth a guess.
    private static let leastLikeness = 0.3
    /// The matches of this many texts are kept for the rows that follow, which bounds the memory.
    private static let mostKnownMatches = 10_000

    private let finder: PrecedentFinder

    init(_ index: PrecedentIndex = PrecedentIndex()) {
        finder = PrecedentFinder(index)
    }

    func recognise(_ row: PayeeRow) -> Recognition {
        var known = KnownMatches()
        return recognise(row, known: &known)
    }

    /// One recognition for each row. It is quicker than asking row by row.
    func recognise(_ rows: [PayeeRow]) throws(CancellationError) -> [Recognition] {
        var known = KnownMatches()
        var recognitions: [Recognition] = []
        for row in rows {
            guard !Task.isCancelled else { throw CancellationError() }
            recognitions.append(recognise(row, known: &known))
        }
        return recognitions
    }

    /// The bank's text tells more, as "UBER *EATS" does beside the payee "Uber". The payee decides
    /// only where that text leaves a doubt.
    private func recognise(_ row: PayeeRow, known: inout KnownMatches) -> Recognition {
        var best = Recognition(payeeWords: [])
        for words in row.wordings {
            let recognition = recognise(row, by: words, known: &known)
            if recognition.isConfident {
                return recognition
            }
            if best.filing == nil {
                best = recognition
            }
        }
        return best
    }

    private func recognise(
        _ row: PayeeRow,
        by words: [String],
        known: inout KnownMatches
    ) -> Recognition {
        let ids = words.map(finder.index.id)
        let matches = matches(for: ids, known: &known)
        guard matches.likeness >= Self.leastLikeness,
            let vote = PrecedentVote(on: row, among: matches.precedents)
        else { return Recognition(payeeWords: words) }

        let isSamePayee = matches.likeness >= Self.likenessOfSamePayee && !matches.hasOtherName
        // One word in common is too little by itself: "PAYMENT RECEIVED" with 2,150.00 is not
        // like "INTEREST PAYMENT" with 4.10.
        guard isSamePayee || vote.hasUsualAmount else { return Recognition(payeeWords: words) }

        return Recognition(
            payeeWords: isSamePayee ? matches.sharedWords : words,
            filing: vote.winner,
            isConfident: isSamePayee && vote.isClear && vote.hasUsualAmount
        )
    }

    private func matches(
        for ids: [PrecedentIndex.WordID?],
        known: inout KnownMatches
    ) -> PrecedentFinder.Matches {
        if let matches = known[ids] {
            return matches
        }
        if known.count == Self.mostKnownMatches {
            known.removeAll(keepingCapacity: true)
        }
        let matches = finder.matches(for: ids)
        known[ids] = matches
        return matches
    }
}
