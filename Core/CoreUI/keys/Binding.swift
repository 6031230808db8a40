/// What a key does, with the words that the footer and help use for it.
public struct Binding<Event> {
    package let hint: KeyHint
    /// Whether it is a text field's, which then gets every character.
    package var takesText = false
    package var isSecret = false
    /// The binding's one key, if it has only one.
    package var key: Key?
    package let event: (Key, Viewport) -> Event?
}

extension Binding {
    /// `label` is a word or two, such as "lap". Pass `inFooter: false` to list a lesser key in help only.
    public init(_ key: Key, _ label: String, _ event: Event, inFooter: Bool = true) {
        self.init(hint: KeyHint(key.name, label, inFooter: inFooter), key: key) { pressed, _ in
            pressed == key ? event : nil
        }
    }
}

/// A key and what it does, in words.
package struct KeyHint {
    package let keys: String
    package let label: String
    package let inFooter: Bool

    package init(_ keys: String, _ label: String, inFooter: Bool = true) {
        (self.keys, self.label, self.inFooter) = (keys, label, inFooter)
    }
}
