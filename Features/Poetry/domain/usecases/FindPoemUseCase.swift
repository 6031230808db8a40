import CoreDomain

/// Finds a poem by its id, the start of its id or its title, if that fits only one poem.
struct FindPoemUseCase: Sendable {
    let store: any PoemStore
    let index: any PoemSearchIndex
    let seeder: LibrarySeeder

    /// A word such as `fade` may be both the start of an id and a title, and is then the id.
    func execute(_ idOrTitle: String) async -> Result<Poem, PoetryError> {
        await .catching {
            try await seeder.seedIfNew()
            if let poem = try await poem(withID: idOrTitle) {
                return poem
            }

            let titled = try await listings(titled: idOrTitle)
            guard titled.count <= 1 else {
                throw PoetryError.ambiguousTitle(idOrTitle, among: titled)
            }
            guard let id = titled.first?.id, let poem = try await poem(withID: id.text) else {
                throw PoetryError.unknownPoem(idOrTitle)
            }
            return poem
        }
    }

    /// A poem that is named twice is returned once.
    func execute(each idsOrTitles: [String]) async -> Result<[Poem], PoetryError> {
        await .catching {
            var poems: [Poem] = []
            var seenIDs: Set<PoemID> = []
            for idOrTitle in idsOrTitles {
                let poem = try await execute(idOrTitle).get()
                if seenIDs.insert(poem.id).inserted {
                    poems.append(poem)
                }
            }
            return poems
        }
    }

    private func poem(withID id: String) async throws(PoetryError) -> Poem? {
        let prefix = id.trimmed.lowercased()
        guard prefix.count >= PoemID.shortestPrefix else { return nil }

        let poems = try await store.poems(withIDPrefix: prefix).get()
        guard poems.count <= 1 else { throw .ambiguousID(id) }
        return poems.first
    }

    private func listings(titled title: String) async throws(PoetryError) -> [PoemListing] {
        let results = await index.search(
            SearchQuery(title),
            in: .wholeLibrary,
            ranking: .wholeTitlesOnly,
            page: PageRequest(size: nil)
        )
        return try results.get().page.items
    }
}
