/// A key and what it does, in words.
package struct KeyHint {
    /// The names of the keys, such as "pageup pagedown".
    package let keys: String
    package let label: String

    /// Whether the footer lists it. Help lists every hint.
    package let inFooter: Bool

    package init(_ keys: String, _ label: String, inFooter: Bool = true) {
        self.keys = keys
        self.label = label
        self.inFooter = inFooter
    }
}
