/// Tells whether a film has the very title that was asked for.
struct TitleComparison: Sendable {
    /// Returns a title without its case, accents and punctuation, as the catalogue's index does.
    let key: @Sendable (String) -> String

    /// Whether this is the film's title or its original title.
    func isTitle(_ title: String, of film: MovieFacts) -> Bool {
        film.titles.map(key).contains(key(title))
    }

    /// Whether one of the texts has these whole words in a row.
    func hasWords(_ words: String, inAnyOf texts: [String]) -> Bool {
        let wanted = " \(key(words)) "
        return texts.contains { text in " \(key(text)) ".contains(wanted) }
    }

    /// TMDB has put `House` seventh in a search for `house`.
    func exactTitlesFirst(_ movies: [Movie], for query: MovieQuery) -> [Movie] {
        let exact = movies.filter { isTitle(query.text, of: $0.facts) }
        return exact + movies.filter { !exact.contains($0) }
    }
}
