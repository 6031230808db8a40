struct SearchPoemsUseCase: Sendable {
    let library: any PoemLibrary

    func execute(_ typed: String, in scope: Scope, limit: Int?) async -> Result<[PoemListing], PoetryError> {
        await library.search(SearchQuery(typed), in: scope, limit: limit)
    }
}
