import CoreDomain

/// Turns a filter that the user typed into one with the names that the books have.
///
///     try FilterResolver(categories: categories, tags: tags).filter(from: draft, in: checking)
struct FilterResolver {
    let categories: any CategoryStore
    let tags: any TagStore

    func filter(from draft: FilterDraft, in account: Account?) throws -> TransactionFilter {
        guard draft.search.count <= TransactionFilter.longestSearch else {
            throw AccountsError.searchTooLong
        }
        var filter = TransactionFilter(
            accountID: account?.id,
            from: draft.from,
            to: draft.to,
            search: draft.search,
            category: try draft.category.nonBlank.map(CategorySpeller(categories).spelling),
            onlyUncategorised: draft.onlyUncategorised,
            onlyUntagged: draft.onlyUntagged,
            payee: draft.payee,
            currency: draft.currency,
            leavesOutTransfers: draft.leavesOutTransfers
        )

        if let status = draft.status {
            filter.statuses = [status]
        }
        if draft.includesSubcategories, let parent = filter.category.map(CategoryPath.init) {
            filter.subcategories = try categories.all().filter { CategoryPath($0).isWithin(parent) }
        }
        if !draft.tags.isEmpty {
            filter.tags = try Tag.checked(draft.tags).map(TagSpeller(tags).spelling)
        }
        return filter
    }
}
