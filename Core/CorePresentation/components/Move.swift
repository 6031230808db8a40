/// A step through a list or a long text, as the arrow and page keys make.
public struct Move: Equatable, Sendable {
    private let step: Int
    private let shown: Int
    private let limit: Int

    package init(by step: Int, from shown: Int = 0, limit: Int = .max) {
        (self.step, self.shown, self.limit) = (step, shown, limit)
    }

    /// The new offset of a scrolled text, where `nil` stands for the one on screen. It stops at either end.
    public func applied(to offset: Int?) -> Int {
        max(0, min(limit, min(offset ?? shown, limit) + step))
    }

    func applied(to index: Int, count: Int) -> Int { max(0, min(count - 1, index + step)) }
}
