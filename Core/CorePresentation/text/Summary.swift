/// A feature's line in the menu.
public struct Summary: Equatable, Sendable {
    package let text: String
    package let isTicking: Bool

    /// With `isTicking`, the menu keeps asking for a new one, because time alone changes it.
    public init(_ text: String, isTicking: Bool = false) {
        self.text = text
        self.isTicking = isTicking
    }
}
