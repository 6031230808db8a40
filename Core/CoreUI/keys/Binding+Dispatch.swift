extension Binding {
    /// The same key with another kind of event, which lets the navigator treat all screens alike.
    package func map<Other>(_ transform: @escaping (Event) -> Other) -> Binding<Other> {
        Binding<Other>(hint: hint, takesText: takesText, isSecret: isSecret, key: key) {
            event($0, $1).map(transform)
        }
    }
}

/// The bindings that hold at one moment, earlier ones first.
package struct KeyMap<Event> {
    private let bindings: [Binding<Event>]

    /// A text field comes before the rest, and a key that is bound twice keeps its first meaning.
    package init(_ all: [Binding<Event>]) {
        let fields = all.filter(\.takesText)
        var taken: Set<Key> = []
        bindings =
            fields
            + all.filter { binding in
                guard let key = binding.key else { return !binding.takesText }
                return taken.insert(key).inserted
                    && !fields.contains { $0.event(key, Viewport()) != nil }
            }
    }

    /// The binding of the text field that has the cursor, if any.
    package var field: Binding<Event>? { bindings.first(where: \.takesText) }

    package var hints: [KeyHint] {
        bindings.filter { !$0.takesText }.map(\.hint) + bindings.filter(\.takesText).map(\.hint)
    }

    package func event(for key: Key, in viewport: Viewport) -> Event? {
        bindings.lazy.compactMap { $0.event(key, viewport) }.first
    }
}
