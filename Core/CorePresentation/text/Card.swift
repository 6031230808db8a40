/// What a feature shows of itself on the home screen, where the window has room.
///
///     Card(details: [Detail("Ferns", "today"), Detail("Seeds", "yesterday")])
///
/// A card has about 70 by 15 cells. It says when more does not fit, so put first what matters most.
public struct Card: Equatable, Sendable {
    package let details: [Detail]
    package let text: String

    /// The details come first, each with its value at the right edge. The text follows, and wraps.
    public init(details: [Detail] = [], text: String = "") {
        self.details = details
        self.text = text
    }
}
