import CoreDomain

struct SearchPoemsUseCase: Sendable {
    let library: any PoemLibrary

    func execute(_ typed: String, in scope: Scope, _ request: PageRequest) async -> Result<
        Page<PoemListing>, PoetryError
    > {
        await library.search(SearchQuery(typed), in: scope, request)
    }
}
