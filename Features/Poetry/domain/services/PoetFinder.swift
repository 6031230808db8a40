/// Works out which poets a typed name means.
///
///     try await finder.poets(named: "bronte")  // ["Anne Brontë", "Emily Brontë"]
struct PoetFinder: Sendable {
    let source: any ObtainPoems
    /// Gives the words of a name without case, accents or punctuation, with spaces between.
    let fold: @Sendable (String) -> String

    /// Returns the poet who has exactly this name, or else all whose names have each of its words.
    /// Without a name it returns every poet.
    func poets(named name: String?) async throws(PoetryError) -> [String] {
        let poets = try await source.poets().get()
        guard let name else { return poets }
        guard !poets.contains(name) else { return [name] }

        let typed = fold(name)
        var exactMatches: [String] = []
        var partialMatches: [String] = []
        for poet in poets {
            let folded = fold(poet)
            if folded == typed {
                exactMatches.append(poet)
            } else if eachWord(of: typed, startsAWordOf: folded) {
                partialMatches.append(poet)
            }
        }

        let matches = exactMatches.isEmpty ? partialMatches : exactMatches
        guard !typed.isEmpty, !matches.isEmpty else { throw .unknownPoet(name) }
        return matches
    }

    /// Replaces the typed name in a scope with the poets that it means.
    func subset(for scope: PoemScope) async throws(PoetryError) -> PoemSubset {
        var subset = PoemSubset(favoritesOnly: scope.favoritesOnly)
        if let name = scope.poet {
            subset.poets = try await poets(named: name)
        }
        return subset
    }

    /// This is true of `bronte em` and `emily bronte`.
    private func eachWord(of typed: String, startsAWordOf name: String) -> Bool {
        let words = name.split(separator: " ")
        return typed.split(separator: " ").allSatisfy { typedWord in
            words.contains { word in word.hasPrefix(typedWord) }
        }
    }
}
