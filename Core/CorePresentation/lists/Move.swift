/// A step through a list or a long text: a line, a page, or all the way to one end.
///
///     case .scrolled(let move):
///         state.offset = move.applied(to: state.offset)
public struct Move: Equatable, Sendable {
    /// A step of this length reaches the end of any list.
    package static let farthest = 1_000_000_000

    /// How many rows to go down. A negative number goes up.
    package let step: Int
    private let shownOffset: Int
    private let lastOffset: Int

    /// Goes down by `step` rows, or up for a negative number. For a scrolled text, `shownOffset`
    /// is how far it is scrolled on screen, and `limit` how far it can be.
    public init(by step: Int, from shownOffset: Int = 0, limit: Int = .max) {
        self.step = step
        self.shownOffset = shownOffset
        lastOffset = limit
    }

    /// The new offset of a scrolled text, which stops at either end. Pass `nil` for a text that
    /// has not been scrolled yet, to start from what is on screen.
    public func applied(to offset: Int?) -> Int {
        let start = min(offset ?? shownOffset, lastOffset)
        return max(0, min(start + step, lastOffset))
    }

    /// The new place of a selection among `count` items.
    func applied(to index: Int, count: Int) -> Int {
        max(0, min(index + step, count - 1))
    }

    var goesToEnd: Bool {
        step >= Self.farthest
    }
}
