/// A feature's line in the menu.
///
///     Summary(count.counting("note"))
public struct Summary: Equatable, Sendable {
    /// A shortcut of the feature's first screen that works from the menu too.
    public struct Offer: Equatable, Sendable {
        package let key: Character
        package let label: String

        /// Choose a character that the menu does not use. `label` is for the menu's footer.
        public init(_ key: Character, _ label: String) {
            self.key = key
            self.label = label
        }
    }

    /// What the menu shows.
    public let text: String
    package let isTicking: Bool
    package let offer: Offer?

    /// With `isTicking`, the menu keeps asking for a new summary, because time alone changes it.
    public init(_ text: String, isTicking: Bool = false, offer: Offer? = nil) {
        self.text = text
        self.isTicking = isTicking
        self.offer = offer
    }
}
