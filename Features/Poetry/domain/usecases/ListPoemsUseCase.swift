struct ListPoemsUseCase: Sendable {
    let library: any PoemLibrary

    func execute(_ scope: Scope) async -> Result<[PoemListing], PoetryError> {
        await library.list(scope)
    }
}
