/// A step through a list or a long text, as the arrow and page keys make.
public struct Move: Equatable, Sendable {
    private let step: Int
    private let limit: Int

    package init(by step: Int, limit: Int = .max) {
        self.step = step
        self.limit = limit
    }

    /// The new offset of a scrolled text. It stops at either end.
    public func applied(to offset: Int) -> Int { max(0, min(limit, min(offset, limit) + step)) }

    func applied(to index: Int, count: Int) -> Int { max(0, min(count - 1, index + step)) }
}
