import CoreDomain

/// For a list that loads a page at a time, as the selection nears its end.
extension ListState {
    /// What to load in `refresh`: every page so far, as one.
    public mutating func reloadPages() -> PageRequest {
        paging.isWaiting = true
        return PageRequest(size: paging.count * paging.size)
    }

    /// What to load for a new query. Its first item will be selected.
    public mutating func restartPages() -> PageRequest {
        (paging.count, paging.isNew) = (1, true)
        return reloadPages()
    }

    /// What to load after a move, if anything.
    public mutating func nextPage() -> PageRequest? {
        guard hasMore, isNearEnd, !paging.isWaiting else { return nil }
        (paging.count, paging.isWaiting) = (paging.count + 1, true)
        return PageRequest(number: paging.count, size: paging.size)
    }

    /// Whether there are items beyond those that have loaded.
    public var hasMore: Bool { paging.hasMore }

    /// Shows a first page or the error, or adds a further page.
    public mutating func receive(page result: Result<Page<Item>, some Explained>) {
        let page = Loadable(result).value
        if let page, page.number > 1 { append(page.items) } else { receive(result.map(\.items)) }
        if paging.isNew { select(nil) }
        paging = Paging(size: paging.size, count: paging.count, hasMore: page?.hasMore == true)
    }
}

struct Paging: Equatable {
    let size: Int
    /// How many pages have been asked for.
    var count = 1
    var hasMore = false
    var isWaiting = false
    var isNew = false
}
