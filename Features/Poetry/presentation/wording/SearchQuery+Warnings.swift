import CorePresentation

extension SearchQuery {
    /// Says which of a search's limits were reached, if any.
    func warnings(isPartlyRanked: Bool = false) -> [String] {
        var warnings: [String] = []
        if isTruncated {
            warnings.append("Only the first \(Self.characterLimit) characters were searched for.")
        }
        if isPartlyRanked {
            let limit = SearchRanking.standard.phraseCandidateLimit.grouped
            warnings.append(
                "Only \(limit) matches were ranked by phrase. Use double quotes to check them all."
            )
        }
        return warnings
    }
}
