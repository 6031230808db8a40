import CoreDatabase

/// A query in the syntax of FTS5. These are the patterns for `evening su`:
///
///     wholeTitle   title: ^"evening su ¶"
///     phrase       "evening su"*
///     everyTerm    "evening" "su"*
struct MatchPatterns {
    let wholeTitle: String
    let phrase: String
    let everyTerm: String

    /// Fails if the query has no word to look for.
    init?(_ query: SearchQuery) {
        let words = query.terms.joined(separator: " ")
        guard let phrase = SearchText.phrase(words, asPrefix: query.endsInPrefix) else {
            return nil
        }

        let termPatterns = query.terms.enumerated().compactMap { index, term in
            let isLast = index == query.terms.count - 1
            return SearchText.phrase(term, asPrefix: isLast && query.endsInPrefix)
        }
        self.phrase = phrase
        wholeTitle = "title: ^\"\(SearchText.folded(words)) \(SearchTables.endOfTitle)\""
        everyTerm = termPatterns.joined(separator: " ")
    }
}
