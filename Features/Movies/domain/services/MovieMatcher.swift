/// Decides which stored film a source means when no id tells. In doubt, it chooses none.
///
///     stored:    Parasite (2019), 132 minutes
///     arriving:  Parasite (2019), 132 minutes    is the stored film
///     arriving:  Parasite (2019)                 is not, because the first fits better
enum MovieMatcher {
    /// The reasons to take an arriving film for a stored one, in the order in which they are tried.
    private enum Evidence: CaseIterable {
        /// Nothing shows them to be different films.
        case noContradiction
        /// They share a director, an actor or a runtime.
        case sharedFacts
        /// A row of Letterboxd's diary has no link to its film, but the export's other files do.
        case letterboxdDiaryRow
        /// The stored film is what an earlier import kept apart for this same row.
        case keptApartBefore

        func links(_ arriving: MovieFacts, to stored: MovieFacts) -> Bool {
            switch self {
            case .noContradiction:
                arriving.mayBe(stored)
            case .sharedFacts:
                arriving.isConfirmed(as: stored)
            case .letterboxdDiaryRow:
                arriving.isBare && stored.ids.letterboxd != nil
            case .keptApartBefore:
                arriving.ids.imdb == nil
                    && arriving.ids.tmdb == nil
                    && stored.ids.isEmpty
                    && arriving.directors == stored.directors
                    && arriving.cast == stored.cast
                    && arriving.runtime == stored.runtime
            }
        }
    }

    /// Returns the one namesake that fits `facts` and fits no different film as well.
    static func match(
        _ facts: MovieFacts,
        among namesakes: [Movie],
        alsoArriving others: [MovieFacts]
    ) -> Movie? {
        let candidates = namesakes.filter { facts.mayBe($0.facts) }
        let rivals = (namesakes.map(\.facts) + others).filter { !facts.mayBe($0) }

        for evidence in Evidence.allCases {
            let fitting = candidates.filter { evidence.links(facts, to: $0.facts) }
            guard fitting.count == 1, let movie = fitting.first else { continue }

            let isContested = rivals.contains { rival in
                rival.mayBe(movie.facts) && evidence.links(rival, to: movie.facts)
            }
            if !isContested {
                return movie
            }
        }
        return nil
    }
}
