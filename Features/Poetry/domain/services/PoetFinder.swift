/// Works out which poets a typed name means.
///
///     try await finder.poets(named: "bronte")  // ["Anne Brontë", "Emily Brontë"]
struct PoetFinder: Sendable {
    let source: any ObtainPoems
    let matcher: WordMatcher

    /// Returns the poet who has exactly this name, or else all whose names have each of its words.
    /// Without a name it returns every poet.
    func poets(named name: String?) async throws(PoetryError) -> [String] {
        let poets = try await source.poets().get()
        guard let name else { return poets }
        guard !poets.contains(name) else { return [name] }

        let fitting = poets.filter { matcher.finds(name, in: $0) }
        let exact = fitting.filter { matcher.isSame(name, $0) }
        guard !matcher.fold(name).isEmpty, !fitting.isEmpty else { throw .unknownPoet(name) }
        return exact.isEmpty ? fitting : exact
    }

    /// Replaces the typed name in a scope with the poets that it means.
    func subset(for scope: PoemScope) async throws(PoetryError) -> PoemSubset {
        var subset = PoemSubset(favoritesOnly: scope.favoritesOnly, book: scope.book)
        if let name = scope.poet {
            subset.poets = try await poets(named: name)
        }
        return subset
    }
}
