import CoreDomain

/// Finds the lists and the films that some typed words may mean. It never uses the network.
struct FindAnythingUseCase: Sendable {
    struct Findings: Equatable, Sendable {
        var listNames: [String] = []
        var movies: [Movie] = []
    }

    let catalog: any MovieCatalog
    let diary: any DiaryRepository

    /// The user's own films come first.
    func execute(_ text: String) async -> Result<Findings, MoviesError> {
        await .catching {
            // Text that is no query, such as a pasted page, was not meant for a film.
            guard let query = try? MovieQuery(text) else { return Findings() }
            let movies = try await CatalogSearch(catalog: catalog).page(1, of: query).items

            return try await diary.read { stores in
                let own = try movies.filter { try !stores.histories.history(of: $0.id).isEmpty }
                let names = try stores.lists.names()
                return Findings(
                    listNames: names.filter { $0.lowercased().contains(query.text.lowercased()) },
                    movies: own + movies.filter { !own.contains($0) }
                )
            }.get()
        }
    }
}
