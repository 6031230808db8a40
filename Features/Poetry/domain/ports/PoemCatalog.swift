/// Lists what the library holds, without the poems' text.
protocol PoemCatalog: Sendable {
    /// Returns every poet with the number of their poems, in order of name.
    func poets() async -> Result<[Poet], PoetryError>

    /// Returns every book with the number of its poems, in order of title.
    func books() async -> Result<[BookListing], PoetryError>

    /// Returns a book's poems in its own order, and any others in order of poet and title.
    func listings(in subset: PoemSubset) async -> Result<[PoemListing], PoetryError>
}
