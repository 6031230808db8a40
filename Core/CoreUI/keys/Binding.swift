/// What a key does, with the words that the footer and help use for it.
///
///     var bindings: [Binding<NotesEvent>] {
///         Binding("a", "add", NotesEvent.addTapped)
///         Binding("d", "delete", NotesEvent.deleteTapped, inFooter: false)
///         Binding.move(NotesEvent.selectionMoved)
///     }
public struct Binding<Event> {
    /// It is `nil` for a binding that only the mouse reaches.
    package let hint: KeyHint?

    /// Whether it belongs to a text field, which then gets every character.
    package var takesText = false

    /// Whether what is typed must not be shown.
    package var isSecret = false

    /// Whether its field takes several lines.
    package var isMultiline = false

    /// The event that puts a text in place of all that is in its field.
    package var replaceText: ((String) -> Event)?

    /// The binding's one key, if it has only one.
    package var key: Key?

    /// Whether it keeps its key even against a binding that was listed earlier.
    var overridesOthers = false

    /// What the key asks of the system, in place of an event.
    var systemAction: (() -> SystemAction<Event>)?

    /// The event for a click or a turn of the wheel, or `nil` if the binding does not take it.
    var pointerEvent: ((Pointer, Viewport) -> Event?)?

    /// The event for a key, or `nil` if the binding does not take that key.
    package let event: (Key, Viewport) -> Event?

    init(hint: KeyHint?, key: Key? = nil, event: @escaping (Key, Viewport) -> Event?) {
        self.hint = hint
        self.key = key
        self.event = event
    }
}

extension Binding {
    /// `label` is a word or two, such as "lap". Pass `inFooter: false` to list a lesser key in
    /// help only.
    public init(_ key: Key, _ label: String, _ event: Event, inFooter: Bool = true) {
        let hint = KeyHint(key, label, inFooter: inFooter)
        self.init(hint: hint, key: key) { pressedKey, _ in
            pressedKey == key ? event : nil
        }
    }

    /// The same keys with another kind of event, which lets the navigator treat all screens alike.
    package func map<Other>(_ transform: @escaping (Event) -> Other) -> Binding<Other> {
        var mapped = Binding<Other>(hint: hint, key: key) { pressedKey, viewport in
            event(pressedKey, viewport).map(transform)
        }
        mapped.takesText = takesText
        mapped.isSecret = isSecret
        mapped.isMultiline = isMultiline
        mapped.overridesOthers = overridesOthers
        if let replaceText {
            mapped.replaceText = { transform(replaceText($0)) }
        }
        if let systemAction {
            mapped.systemAction = { systemAction().map(transform) }
        }
        if let pointerEvent {
            mapped.pointerEvent = { pointer, viewport in
                pointerEvent(pointer, viewport).map(transform)
            }
        }
        return mapped
    }
}
