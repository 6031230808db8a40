/// What a key does, with the words that the footer and help use for it.
///
///     var bindings: [Binding<NotesEvent>] {
///         Binding("a", "add", NotesEvent.addTapped)
///         Binding("d", "delete", NotesEvent.deleteTapped, inFooter: false)
///         Binding.move(NotesEvent.selectionMoved)
///     }
public struct Binding<Event> {
    package let hint: KeyHint

    /// Whether it belongs to a text field, which then gets every character.
    package var takesText = false

    /// Whether what is typed must not be shown.
    package var isSecret = false

    /// The binding's one key, if it has only one.
    package var key: Key?

    /// The event for a key, or `nil` if the binding does not take that key.
    package let event: (Key, Viewport) -> Event?
}

extension Binding {
    /// `label` is a word or two, such as "lap". Pass `inFooter: false` to list a lesser key in
    /// help only.
    public init(_ key: Key, _ label: String, _ event: Event, inFooter: Bool = true) {
        let hint = KeyHint(key.name, label, inFooter: inFooter)
        self.init(hint: hint, key: key) { pressedKey, _ in
            pressedKey == key ? event : nil
        }
    }

    /// The same keys with another kind of event, which lets the navigator treat all screens alike.
    package func map<Other>(_ transform: @escaping (Event) -> Other) -> Binding<Other> {
        Binding<Other>(
            hint: hint,
            takesText: takesText,
            isSecret: isSecret,
            key: key,
            event: { pressedKey, viewport in event(pressedKey, viewport).map(transform) }
        )
    }
}
