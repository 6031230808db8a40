/// Says which part of a long list to read.
///
///     let found = try connection.rows(
///         "SELECT * FROM notes LIMIT \(request.limit) OFFSET \(request.skipped)",
///         Note.init
///     )
///     return request.page(of: found)
public struct PageRequest: Equatable, Sendable {
    /// The size of a page that holds everything. It leaves room for `limit` to add one.
    private static let largestSize = Int.max - 1

    private let number: Int
    private let size: Int

    /// The first page. Without a `size`, it holds the whole list.
    public init(size: Int?) {
        self.init(number: 1, size: min(size ?? Self.largestSize, Self.largestSize))
    }

    package init(number: Int, size: Int) {
        self.number = number
        self.size = size
    }

    /// How many items come before the page.
    public var skipped: Int { (number - 1) * size }

    /// How many items to read: one more than the page holds, which tells whether another follows.
    public var limit: Int { size + 1 }

    /// The page, from the items that were read with `skipped` and `limit`.
    public func page<Item>(of found: [Item]) -> Page<Item> {
        Page(items: Array(found.prefix(size)), number: number, hasMore: found.count > size)
    }
}
