/// Lists what the library holds, without the poems' text.
protocol PoemCatalog: Sendable {
    /// Returns every poet with the number of their poems, in order of name.
    func poets() async -> Result<[Poet], PoetryError>

    /// Returns the poems in order of poet and title.
    func listings(in subset: PoemSubset) async -> Result<[PoemListing], PoetryError>
}
