struct ListPoetsUseCase: Sendable {
    let library: any PoemLibrary

    func execute() async -> Result<[Shelf], PoetryError> { await library.shelves() }
}
