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

    func books() async -> Result<[BookListing], PoetryError> {
        table.access { contents in
            let books = Dictionary(grouping: contents.poems.compactMap(\.place), by: \.book)
            let listings = books.map { book, places in
                BookListing(book: book, poemCount: places.count)
            }
            return listings.sorted { first, second in first.book.title < second.book.title }
        }
    }

    func listings(in subset: PoemSubset) async -> Result<[PoemListing], PoetryError> {
        table.access { contents in
            let poems = contents.poems(in: subset).sorted { first, second in
                guard subset.book == nil else {
                    return (first.place?.position ?? 0) < (second.place?.position ?? 0)
                }
                return sortKey(of: first) < sortKey(of: second)
            }
            return poems.map(\.listing)
        }
    }

    private func sortKey(of poem: Poem) -> String {
        "\(poem.author)\n\(poem.title.drop(while: \.isPunctuation))".lowercased()
    }
}
