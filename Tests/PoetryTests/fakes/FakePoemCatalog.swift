@testable import Poetry

/// Lists the poems in memory.
struct FakePoemCatalog: PoemCatalog {
    let table: PoemTable

    func poets() async -> Result<[Poet], PoetryError> {
        table.access { contents in
            let poemsByPoet = Dictionary(grouping: contents.poems, by: \.author)
            let poets = poemsByPoet.map { name, poems in Poet(name: name, poemCount: poems.count) }
            return poets.sorted { first, second in
                first.name.lowercased() < second.name.lowercased()
            }
        }
    }

    func listings(in subset: PoemSubset) async -> Result<[PoemListing], PoetryError> {
        table.access { contents in
            let poems = contents.poems(in: subset).sorted { first, second in
                sortKey(of: first) < sortKey(of: second)
            }
            return poems.map(\.listing)
        }
    }

    private func sortKey(of poem: Poem) -> String {
        "\(poem.author)\n\(poem.title.drop(while: \.isPunctuation))".lowercased()
    }
}
