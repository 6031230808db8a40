/// The comparisons by which two films of one title and year are told apart.
extension MovieFacts {
    /// Sources round a runtime differently, and some count the credits.
    private static let runtimeToleranceInMinutes = 2

    /// Whether nothing but a title and a year tells which film it is.
    var isBare: Bool {
        ids.isEmpty && directors.isEmpty && cast.isEmpty && runtime == nil
    }

    /// Whether nothing shows the two to be different films.
    func mayBe(_ other: MovieFacts) -> Bool {
        !ids.contradict(other.ids) && sharesPeople(with: other) != false
    }

    /// Whether something beyond the name shows the two to be the same film.
    func isConfirmed(as other: MovieFacts) -> Bool {
        if let sharesPeople = sharesPeople(with: other) {
            return sharesPeople
        }
        guard let runtime, let otherRuntime = other.runtime else { return false }
        return abs(runtime - otherRuntime) <= Self.runtimeToleranceInMinutes
    }

    /// Whether a title of one is a title of the other, ignoring case.
    func sharesTitle(with other: MovieFacts) -> Bool {
        let otherTitles = other.titles.map { $0.lowercased() }
        return titles.contains { otherTitles.contains($0.lowercased()) }
    }

    /// Returns `nil` when there is nobody to compare.
    ///
    /// One word of a director's name is enough, because `Bong Joon-ho` is also `Joon Ho Bong` and
    /// `Joel Coen` is also `Coen Brothers`. An actor's name must have all the same words.
    private func sharesPeople(with other: MovieFacts) -> Bool? {
        if !directors.isEmpty, !other.directors.isEmpty {
            let directorWords = Set(directors.flatMap(Self.words))
            return !directorWords.isDisjoint(with: other.directors.flatMap(Self.words))
        }
        guard !cast.isEmpty, !other.cast.isEmpty else { return nil }
        let actors = Set(cast.map(Self.words))
        return !actors.isDisjoint(with: other.cast.map(Self.words))
    }

    private static func words(in name: String) -> Set<Substring> {
        Set(name.lowercased().split { !$0.isLetter })
    }
}
