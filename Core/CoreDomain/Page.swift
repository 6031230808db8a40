/// One part of a long list, read with a `PageRequest`.
///
///     let page = PageRequest(size: 2).page(of: ["Fern", "Ivy", "Moss"])
///     page.items    // ["Fern", "Ivy"]
///     page.hasMore  // true
public struct Page<Item: Equatable & Sendable>: Equatable, Sendable {
    /// The items of this page, in order.
    public let items: [Item]
    /// The place of this page among the others, counting from 1.
    public let number: Int
    /// Whether another page follows.
    public let hasMore: Bool

    /// `number` counts from 1.
    public init(items: [Item], number: Int, hasMore: Bool) {
        self.items = items
        self.number = number
        self.hasMore = hasMore
    }
}
