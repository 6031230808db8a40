/// A list that loads, with one item selected. The user can filter it and mark items.
///
///     case .notesLoaded(let result):
///         state.notes.receive(result)
///     case .list(let event):
///         state.notes.apply(event)
///     case .deleteTapped:
///         let ids = state.notes.chosen.map(\.id)
public struct ListState<Item: Identifiable & Equatable & Sendable>: Equatable, Sendable {
    /// The next page is asked for this many items before the end, so that it arrives in time.
    private static var lookAhead: Int { 30 }

    private var content = Loadable<[Item]>.loading
    /// The selection's place among the items that pass the filter.
    private var selection = 0
    private(set) var filter = SearchState()
    /// The places of the items that pass the filter, or `nil` while there is no filter.
    private var matches: [Int]?
    /// The places of the marked items.
    private var marks: Set<Int> = []
    var paging = Paging()

    /// A list that has not loaded yet.
    public init() {}

    /// A list that loads that many items at a time, in place of 100.
    public init(pageSize: Int) {
        paging = Paging(size: pageSize)
    }

    /// A list that needs no loading.
    public init(_ items: [Item]) {
        content = .loaded(items)
    }

    // MARK: Reading

    /// The items that pass the filter. There are none until the list has loaded.
    public var items: [Item] {
        let all = allItems
        guard let matches else { return all }
        return matches.map { all[$0] }
    }

    /// This is `nil` while there are no items.
    public var selected: Item? {
        selectedPlace.map { allItems[$0] }
    }

    /// What an action applies to: the marked items in order, or else the selected one.
    public var chosen: [Item] {
        let all = allItems
        return chosenPlaces.map { all[$0] }
    }

    /// Whether it is time to ask for the next page.
    public var isNearEnd: Bool {
        count - selection <= Self.lookAhead
    }

    /// The list for a view state. Only the rows that are drawn get mapped.
    public func rows<Row>(_ makeRow: @escaping (Item) -> Row) -> Rows<Row> {
        Rows(
            count: content.map { _ in count },
            selection: selection,
            row: { index in makeRow(allItems[place(of: index)]) },
            filter: Item.self is any Filterable.Type ? filter : nil,
            unfilteredCount: allItems.count,
            markCount: marks.count,
            isMarked: { index in marks.contains(place(of: index)) },
            chosenRows: { chosen.map(makeRow) }
        )
    }

    // MARK: Loading

    /// Shows the items or the error. Marks stay on their items, and so does the selection. If its
    /// item has gone, the selection keeps its place.
    public mutating func receive(_ result: Result<[Item], some Explained>) {
        replaceContent(with: Loadable(result))
    }

    /// Adds a further page, without the items that the list already has.
    public mutating func append(_ page: [Item]) {
        var knownIDs = Set(allItems.map(\.id))
        let newItems = page.filter { knownIDs.insert($0.id).inserted }
        replaceContent(with: .loaded(allItems + newItems))
    }

    // MARK: Moving, filtering and marking

    /// Does what the user asked for.
    public mutating func apply(_ event: ListEvent) {
        switch event {
        case .moved(let step):
            move(step)
        case .filter(let event):
            editFilter(event)
        case .markToggled:
            guard let selectedPlace else { return }
            marks.formSymmetricDifference([selectedPlace])
            move(Move(by: 1))
        case .allMarked:
            paging.marksAllOnArrival = paging.hasMore
            marks.formUnion(matches ?? Array(allItems.indices))
        case .marksCleared:
            paging.marksAllOnArrival = false
            marks = []
        }
    }

    /// Moves the selection, which stops at either end.
    public mutating func move(_ move: Move) {
        selection = move.applied(to: selection, count: count)
        paging.selectsLastOnArrival = move.goesToEnd && paging.hasMore
    }

    /// Selects that item, or the first if there is none such.
    public mutating func select(_ id: Item.ID?) {
        selection = index(of: id) ?? 0
    }

    // MARK: Places

    // An *index* counts the items that pass the filter. A *place* counts all of them.

    private var allItems: [Item] {
        content.value ?? []
    }

    private var count: Int {
        matches?.count ?? allItems.count
    }

    private var selectedPlace: Int? {
        selection < count ? place(of: selection) : nil
    }

    private var chosenPlaces: [Int] {
        guard marks.isEmpty else { return marks.sorted() }
        return selectedPlace.map { [$0] } ?? []
    }

    private func place(of index: Int) -> Int {
        matches?[index] ?? index
    }

    private func index(of id: Item.ID?) -> Int? {
        guard let id else { return nil }
        return items.firstIndex { $0.id == id }
    }

    private mutating func replaceContent(with newContent: Loadable<[Item]>) {
        let selectedID = selected?.id
        let oldItems = allItems
        let markedIDs = Set(marks.map { oldItems[$0].id })

        content = newContent
        findMatches()
        selection = index(of: selectedID) ?? max(0, min(selection, count - 1))

        if !markedIDs.isEmpty {
            let newItems = allItems
            marks = Set(newItems.indices.filter { markedIDs.contains(newItems[$0].id) })
        }
    }

    private mutating func editFilter(_ event: SearchEvent) {
        let selectedID = selected?.id
        let hasQueryChanged = filter.apply(event)
        guard hasQueryChanged else { return }

        findMatches()
        select(selectedID)
    }

    private mutating func findMatches() {
        guard let query = TypedQuery(filter.query) else {
            matches = nil
            return
        }
        let all = allItems
        matches = all.indices.filter { place in
            guard let item = all[place] as? any Filterable else { return true }
            return query.isFound(in: item.filterText)
        }
    }
}
