/// A feature's line in the menu.
public struct Summary: Equatable, Sendable {
    /// A key of the feature's first screen that works from the menu too. Choose one that the menu does not use.
    public struct Offer: Equatable, Sendable {
        package let key: Character
        package let label: String

        /// `label` is for the menu's footer.
        public init(_ key: Character, _ label: String) { (self.key, self.label) = (key, label) }
    }

    package let text: String
    package let isTicking: Bool
    package let offer: Offer?

    /// With `isTicking`, the menu keeps asking for a new one, because time alone changes it.
    public init(_ text: String, isTicking: Bool = false, offer: Offer? = nil) {
        (self.text, self.isTicking, self.offer) = (text, isTicking, offer)
    }
}
