import CoreDomain
import CoreFeature

/// What the palette can open in Poetry.
struct PoetryDestinations {
    let container: PoetryContainer

    var pages: [Destination] {
        PoetryPage.allCases.map { page in
            Destination(page.title, key: page.key) { flow(on: $0).show(page) }
        }
    }

    /// Finds poets and books by name, and poems by title or poet.
    func matching(_ text: String, limit: Int) async throws -> [Destination] {
        let poets = try await container.listPoets.execute(named: text).get()
        let books = try await container.listBooks.execute(matching: text).get()
        let results = await container.searchPoems.execute(
            SearchQuery(text),
            in: .wholeLibrary,
            ranking: .titlesAndPoetsOnly,
            page: PageRequest(size: limit)
        )

        let groups = poets.map(destination) + books.map(\.book).map(destination)
        let poems = try results.get().page.items.map(destination)
        return Array((groups.prefix(limit / 2) + poems).prefix(limit))
    }

    private func destination(of poet: Poet) -> Destination {
        Destination(poet.name, detail: "poet") { navigator in
            flow(on: navigator).showPoems(in: PoemScope(poet: poet.name))
        }
    }

    private func destination(of book: Book) -> Destination {
        Destination(book.title, detail: "book by \(book.author)") { navigator in
            flow(on: navigator).showPoems(in: PoemScope(book: book))
        }
    }

    private func destination(of poem: PoemListing) -> Destination {
        Destination(poem.title, detail: "by \(poem.author)") { navigator in
            var listing = poem
            listing.excerpt = nil
            flow(on: navigator).showPoem(listing)
        }
    }

    @MainActor private func flow(on navigator: Navigator) -> PoetryFlow {
        PoetryFlow(container: container, navigator: navigator)
    }
}
