import CoreDomain

/// Finds the next or the previous poem in a book, a poet's poems or a search.
struct FindNeighborUseCase: Sendable {
    /// A search can have very many matches, so they are read in pages that double from this size.
    private static let firstPageSize = 50

    let listPoems: ListPoemsUseCase
    let searchPoems: SearchPoemsUseCase

    /// Returns `nil` at either end. A poem that has left the list, as a former favourite has, is
    /// followed by the list's first.
    func execute(
        _ direction: ReadingOrder.Direction,
        from id: PoemID,
        in order: ReadingOrder
    ) async -> Result<PoemListing?, PoetryError> {
        await .catching {
            let poems = try await listings(in: order, reachingPast: id)
            guard let index = poems.firstIndex(where: { $0.id == id }) else { return poems.first }

            switch direction {
            case .next: return poems[(index + 1)...].first
            case .previous: return poems[..<index].last
            }
        }
    }

    private func listings(
        in order: ReadingOrder,
        reachingPast id: PoemID
    ) async throws(PoetryError) -> [PoemListing] {
        guard !order.words.isEmpty else { return try await listPoems.execute(order.scope).get() }

        let query = SearchQuery(order.words)
        var size = Self.firstPageSize
        while true {
            let request = PageRequest(size: size)
            let page = try await searchPoems.execute(query, in: order.scope, page: request).get()
                .page
            if !page.hasMore || page.items.dropLast().contains(where: { $0.id == id }) {
                return page.items
            }
            size *= 2
        }
    }
}
