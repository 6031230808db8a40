import CoreDatabase

extension [String] {
    /// The poets whom a typed name fits: the one who is called just that, or else all who have each of its words.
    /// Every adapter uses this, so that `bronte` means the same to them all.
    func poets(named name: String?) throws(PoetryError) -> [String] {
        guard let name else { return self }
        if contains(name) { return [name] }
        let typed = SearchText.folded(name)
        let folded = map { (poet: $0, words: SearchText.folded($0)) }
        let exact = folded.filter { $0.words == typed }
        let partial = folded.filter { poet in
            typed.split(separator: " ").allSatisfy { word in
                poet.words.split(separator: " ").contains { $0.hasPrefix(word) }
            }
        }
        guard !typed.isEmpty, !partial.isEmpty else { throw .unknownPoet(name) }
        return (exact.isEmpty ? partial : exact).map(\.poet)
    }
}
