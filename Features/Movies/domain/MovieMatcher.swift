/// Decides which stored film a source means when no id tells. It never guesses: in doubt, the answer is none.
enum MovieMatcher {
    /// `namesakes` are the stored films of that title and year, and `others` what else is arriving for them.
    static func match(_ facts: MovieFacts, among namesakes: [Movie], others: [MovieFacts] = [])
        -> Movie?
    {
        let candidates = namesakes.filter { facts.mayBe($0.facts) }
        let rivals = (namesakes.map(\.facts) + others).filter { !facts.mayBe($0) }
        let tests = [
            MovieFacts.mayBe, MovieFacts.isConfirmed, MovieFacts.isDiaryRow, MovieFacts.isKept,
        ]
        for test in tests {
            let passed = candidates.filter { test(facts)($0.facts) }
            guard passed.count == 1, let movie = passed.first else { continue }
            if !rivals.contains(where: { $0.mayBe(movie.facts) && test($0)(movie.facts) }) {
                return movie
            }
        }
        return nil
    }
}

extension MovieFacts {
    /// Nothing but a title and a year tells which film it is.
    var isBare: Bool { ids.isEmpty && directors.isEmpty && cast.isEmpty && runtime == nil }

    /// Nothing shows the two namesakes to be different films.
    func mayBe(_ other: MovieFacts) -> Bool {
        !ids.contradict(other.ids) && sharesPeople(with: other) != false
    }

    /// Something beyond the name shows them to be the same.
    func isConfirmed(as other: MovieFacts) -> Bool {
        if let shares = sharesPeople(with: other) { return shares }
        guard let runtime, let otherRuntime = other.runtime else { return false }
        return abs(runtime - otherRuntime) <= 2
    }

    /// Letterboxd's diary has no link to the film, but its other files have.
    fileprivate func isDiaryRow(of other: MovieFacts) -> Bool {
        isBare && other.ids.letterboxd != nil
    }

    /// The other is what an earlier import kept apart for this very row.
    fileprivate func isKept(as other: MovieFacts) -> Bool {
        ids.imdb == nil && ids.tmdb == nil && other.ids.isEmpty && directors == other.directors
            && cast == other.cast
            && runtime == other.runtime
    }

    /// `nil` when there is nothing to compare. Sources order and spell directors' names freely, so one word will do.
    private func sharesPeople(with other: MovieFacts) -> Bool? {
        func words(_ name: String) -> [Substring] { name.lowercased().split { !$0.isLetter } }
        if !directors.isEmpty, !other.directors.isEmpty {
            return !Set(directors.flatMap(words)).isDisjoint(with: other.directors.flatMap(words))
        }
        guard !cast.isEmpty, !other.cast.isEmpty else { return nil }
        return !Set(cast.map { Set(words($0)) }).isDisjoint(with: other.cast.map { Set(words($0)) })
    }
}
