/// A list that loads, with one item selected.
public struct ListState<Item: Identifiable & Equatable & Sendable>: Equatable, Sendable {
    private var content = Loadable<[Item]>.loading
    private var index = 0
    var paging = Paging(size: 100)

    /// A list that has not loaded yet.
    public init() {}

    /// A list that loads that many items at a time, in place of 100.
    public init(pageSize: Int) { paging = Paging(size: pageSize) }

    /// A list that needs no loading.
    public init(_ items: [Item]) { content = .loaded(items) }

    /// Empty until the list has loaded.
    public var items: [Item] { content.value ?? [] }

    /// `nil` while there are no items.
    public var selected: Item? { items.indices.contains(index) ? items[index] : nil }

    /// Whether it is time to ask for the next page.
    public var isNearEnd: Bool { items.count - index <= 30 }

    /// Shows the items or the error. The selection stays on its item, or else at its place.
    public mutating func receive(_ result: Result<[Item], some Explained>) {
        let id = selected?.id
        content = Loadable(result)
        index = items.firstIndex { $0.id == id } ?? max(0, min(index, items.count - 1))
    }

    /// Adds a further page, without the items that the list already has.
    public mutating func append(_ page: [Item]) {
        var known = Set(items.map(\.id))
        content = .loaded(items + page.filter { known.insert($0.id).inserted })
    }

    /// Moves the selection, which stops at either end.
    public mutating func move(_ move: Move) { index = move.applied(to: index, count: items.count) }

    /// Selects that item, or the first if there is none such.
    public mutating func select(_ id: Item.ID?) { index = items.firstIndex { $0.id == id } ?? 0 }

    /// The list for a view state. Only the rows that are drawn get mapped.
    public func rows<Row>(_ row: @escaping (Item) -> Row) -> Rows<Row> {
        Rows(count: content.map(\.count), selection: index) { [items] in row(items[$0]) }
    }
}

/// A list as a view sees it.
public struct Rows<Row> {
    package let count: Loadable<Int>
    package let selection: Int
    package let row: (Int) -> Row

    /// Whether there is no row to act on, also while loading.
    public var isEmpty: Bool { count.value ?? 0 == 0 }

    /// Whether an error stands in place of the rows.
    public var hasFailed: Bool { if case .failed = count { true } else { false } }
}
