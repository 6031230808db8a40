import CoreDomain

/// Searches the local catalogue, and reads the query more freely while it finds nothing.
///
///     alien 1979    first as two words of a title, then as a title and a year
///     casablnca     first as typed, then as each known word that is one letter away
struct CatalogSearch: Sendable {
    /// Each word costs some 500 look-ups, and a longer query has more wrong with it than a letter.
    private static let mostWordsToCorrect = 8

    let catalog: any MovieCatalog

    func page(_ number: Int, of query: MovieQuery) async throws -> Page<Movie> {
        let found = try await firstAnswer(to: query) { plan in try await page(number, of: plan) }
        return found ?? Page(items: [], number: number, hasMore: false)
    }

    func allMatches(of query: MovieQuery) async throws -> [Movie] {
        let found = try await firstAnswer(to: query) { plan in
            let movies = try await catalog.allMatches(of: plan).get()
            return movies.isEmpty ? nil : movies
        }
        return found ?? []
    }

    /// Returns the most popular films of anyone whose name has these words.
    func filmsOfPeople(named query: MovieQuery) async throws -> [Movie] {
        for reading in query.readings {
            let plan = SearchPlan(steps: [.person(reading.text)], year: reading.year)
            if let page = try await page(1, of: plan) {
                return page.items
            }
        }
        return []
    }

    /// Returns the first films of a query that finds none until a letter is changed.
    func filmsAfterCorrecting(_ query: MovieQuery) async throws -> [Movie] {
        for reading in query.readings where try await page(1, of: SearchPlan(reading)) != nil {
            return []
        }
        return try await page(1, of: query).items
    }

    /// Tries each plan that the query may stand for, until `search` gives other than `nil`.
    private func firstAnswer<Answer>(
        to query: MovieQuery,
        search: (SearchPlan) async throws -> Answer?
    ) async throws -> Answer? {
        for reading in query.readings {
            if let answer = try await search(SearchPlan(reading)) {
                return answer
            }
        }
        for reading in query.readings {
            if let answer = try await search(correctedPlan(for: reading)) {
                return answer
            }
        }
        return nil
    }

    /// Returns `nil` if the plan finds no film on any page.
    private func page(_ number: Int, of plan: SearchPlan) async throws -> Page<Movie>? {
        let page = try await catalog.search(plan, page: number).get()
        guard page.items.isEmpty else { return page }
        guard number > 1 else { return nil }

        let firstPage = try await catalog.search(plan, page: 1).get()
        return firstPage.items.isEmpty ? nil : page
    }

    private func correctedPlan(for query: MovieQuery) async throws -> SearchPlan {
        var words = TitleSpelling(query.text).looseWords
        guard words.count <= Self.mostWordsToCorrect else {
            return SearchPlan(steps: [], year: nil)
        }

        let typed = words.map(\.start)
        var personSteps: [SearchPlan.Step] = []
        for index in try await suspectIndices(among: typed) {
            let neighbours = Typos.neighbours(of: typed[index])
            let corrections = try await catalog.knownWords(among: neighbours).get()
            words[index].alternatives += corrections

            for correction in corrections {
                var name = typed
                name[index] = correction
                personSteps.append(.person(name.joined(separator: " ")))
            }
        }
        return SearchPlan(steps: [.titleWords(words)] + personSteps, year: query.year)
    }

    /// The typo is in a word that no film has. If every word is known, it may be in any of them.
    private func suspectIndices(among words: [String]) async throws -> [Int] {
        let known = try await catalog.knownWords(among: words).get()
        let unknownIndices = words.indices.filter { index in
            !known.contains(words[index]) && Typos.canCorrect(words[index])
        }
        return unknownIndices.isEmpty ? Array(words.indices) : unknownIndices
    }
}
