/// A key and what it does, in words.
package struct KeyHint {
    /// The names of the keys, such as "pageup pagedown".
    package let keys: String
    package let label: String

    /// Whether the footer lists it. Help lists every hint.
    package let inFooter: Bool

    /// The key, if the hint is about only one. It can then be clicked, and found in the palette.
    package private(set) var key: Key?

    package init(_ keys: String, _ label: String, inFooter: Bool = true) {
        self.keys = keys
        self.label = label
        self.inFooter = inFooter
    }

    init(_ key: Key, _ label: String, inFooter: Bool) {
        self.init(key.name, label, inFooter: inFooter)
        self.key = key
    }
}
