import CoreDomain

/// Finds the one film that the user means by an id or a title. It never guesses.
///
///     145            the film with that id, or else the one with that title
///     alien (1979)   the one film of that title and year
///     ali            none, with Alien and Aliens as choices
struct IdentifyMovieUseCase: Sendable {
    enum Outcome: Equatable, Sendable {
        case found(Movie)
        /// Several films have the title.
        case ambiguous(Page<Movie>)
        /// No film has the title. These are what a search for it finds.
        case unknown(similar: Page<Movie>)
    }

    let catalog: any MovieCatalog
    let diary: any DiaryRepository

    func execute(_ text: String) async -> Result<Outcome, MoviesError> {
        await .catching {
            let id = Int(text.trimmed.trimmingPrefix("#"))
            if let id, let movie = try await movie(withID: id) {
                return .found(movie)
            }

            let query = try MovieQuery(text)
            for plan in Self.plans(for: query) {
                let page = try await catalog.search(plan, page: 1).get()
                if let first = page.items.first {
                    return page.items.count == 1 ? .found(first) : .ambiguous(page)
                }
            }

            if let id {
                throw MoviesError.unknownMovie(id)
            }
            return .unknown(similar: try await CatalogSearch(catalog: catalog).page(1, of: query))
        }
    }

    private func movie(withID id: Int) async throws -> Movie? {
        let result = await diary.history(of: id)
        return result == .failure(.unknownMovie(id)) ? nil : try result.get().movie
    }

    /// The title as typed comes before its other spellings, so that `Thing` is not `The Thing`
    /// where the catalogue has both.
    private static func plans(for query: MovieQuery) -> [SearchPlan] {
        query.readings.flatMap { reading in
            let spellings = TitleSpelling(reading.text).wholeTitles
            return [
                SearchPlan(steps: [.exactTitle(reading.text)], year: reading.year),
                SearchPlan(steps: spellings.map(SearchPlan.Step.exactTitle), year: reading.year),
            ]
        }
    }
}
