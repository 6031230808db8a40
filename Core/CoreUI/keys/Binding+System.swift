import CorePresentation

/// What a key can ask of the system around the app, with no event for the reducer.
package enum SystemAction<Event> {
    case copy(String)
    case openLink(String)
    /// Opens the text in the user's editor, and makes an event of what they saved.
    case edit(String, then: (String) -> Event)

    func map<Other>(_ transform: @escaping (Event) -> Other) -> SystemAction<Other> {
        switch self {
        case .copy(let text): .copy(text)
        case .openLink(let address): .openLink(address)
        case .edit(let text, let event): .edit(text) { transform(event($0)) }
        }
    }
}

extension Binding {
    /// `y` copies the text to the clipboard. The text is only made when the key is pressed.
    public static func copy(_ text: @escaping @autoclosure () -> String) -> Binding {
        system("y", "copy", inFooter: false) { .copy(text()) }
    }

    /// `y` copies the marked rows, one to a line, or else the selected row.
    public static func copy<Row>(_ rows: Rows<Row>, as text: @escaping (Row) -> String) -> [Binding]
    {
        guard !rows.isEmpty else { return [] }
        return [copy(rows.chosenRows().map(text).joined(separator: "\n"))]
    }

    /// `o` opens a web address in the user's browser. Without an address the key is not bound.
    public static func openLink(_ address: String?) -> [Binding] {
        guard let address else { return [] }
        return [system("o", "open link", inFooter: false) { .openLink(address) }]
    }

    static func system(
        _ key: Key,
        _ label: String,
        inFooter: Bool,
        action: @escaping () -> SystemAction<Event>
    ) -> Binding {
        let hint = KeyHint(key, label, inFooter: inFooter)
        var binding = Binding(hint: hint, key: key) { _, _ in nil }
        binding.systemAction = action
        return binding
    }

    /// The same binding, whose key gives the event that `perform` makes of its system action.
    package func performingSystemAction(
        with perform: @escaping (SystemAction<Event>) -> Event
    ) -> Binding {
        guard let systemAction else { return self }
        return Binding(hint: hint, key: key) { pressedKey, _ in
            pressedKey == key ? perform(systemAction()) : nil
        }
    }
}
