import CoreDomain

/// For a long list, which loads a page at a time as the selection nears its end.
///
///     func refresh(_ state: inout State) -> Effect<Event, Route> {
///         load(state.notes.reloadPages())
///     }
///
///     case .list(let event):
///         state.notes.apply(event)
///         return state.notes.nextPage().map(load) ?? .none
///     case .pageLoaded(let result):
///         state.notes.receive(page: result)
extension ListState {
    /// Whether there are items beyond those that have loaded.
    public var hasMore: Bool {
        paging.hasMore
    }

    /// What to load in `refresh`: every page so far, as one.
    public mutating func reloadPages() -> PageRequest {
        paging.isWaiting = true
        return PageRequest(size: paging.isWhole ? nil : paging.count * paging.size)
    }

    /// What to load for a new query. Its first item will be selected.
    public mutating func restartPages() -> PageRequest {
        paging.count = 1
        paging.isWhole = isFiltered
        paging.selectsFirstOnArrival = true
        paging.selectsLastOnArrival = false
        apply(.marksCleared)
        return reloadPages()
    }

    /// What to load after a `ListEvent` or a move, if anything. Going to the end, filtering and
    /// marking everything each ask for the whole list.
    public mutating func nextPage() -> PageRequest? {
        guard hasMore, !paging.isWhole else { return nil }
        if paging.selectsLastOnArrival || paging.marksAllOnArrival || isFiltered {
            paging.isWhole = true
            return reloadPages()
        }

        guard isNearEnd, !paging.isWaiting else { return nil }
        paging.count += 1
        paging.isWaiting = true
        return PageRequest(number: paging.count, size: paging.size)
    }

    /// Shows a first page or the error, or adds a further page.
    public mutating func receive(page result: Result<Page<Item>, some Explained>) {
        let page = Loadable(result).value
        if let page, page.number > 1 {
            append(page.items)
        } else {
            receive(result.map(\.items))
        }

        let asked = paging
        paging = Paging(size: asked.size, count: asked.count, isWhole: asked.isWhole)
        paging.hasMore = page?.hasMore ?? false

        if asked.selectsFirstOnArrival {
            select(nil)
        }
        if asked.selectsLastOnArrival {
            move(Move(by: Move.farthest))
        }
        if asked.marksAllOnArrival {
            apply(.allMarked)
        }
    }

    private var isFiltered: Bool {
        !filter.query.isEmpty
    }
}

/// How much of a long list has been asked for, and what to do when the answer comes.
struct Paging: Equatable {
    /// The default fills the highest window twice over.
    var size = 100
    /// How many pages have been asked for.
    var count = 1
    /// Whether the whole list has been asked for, in place of pages.
    var isWhole = false
    var hasMore = false
    var isWaiting = false
    var selectsFirstOnArrival = false
    var selectsLastOnArrival = false
    var marksAllOnArrival = false
}
