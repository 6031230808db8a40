/// The stored films with their own facts, never TMDB's, inside one transaction.
///
/// A film is *listed* when a search of the catalogue finds it. One that only TMDB has told of is
/// not listed, and is deleted along with TMDB's data.
protocol MovieStore {
    /// Returns the film with this id, or the film that it was merged into.
    func movie(_ id: Int) throws -> Movie

    /// Returns the films that have any of these ids, oldest first.
    func movies(withAnyOf ids: ExternalIDs) throws -> [Movie]

    /// Returns the films of the same title and year, oldest first. The search for each of the
    /// titles may stop at `limit` films.
    func namesakes(of facts: MovieFacts, in scope: NamesakeScope, limit: Int) throws -> [Movie]

    /// Stores a new film and returns its id.
    func insert(_ facts: MovieFacts, isListed: Bool) throws -> Int

    /// Replaces a film's facts.
    func update(_ id: Int, to facts: MovieFacts) throws

    func isListed(_ id: Int) throws -> Bool

    func markAsListed(_ id: Int) throws

    /// Deletes a film that has no history. From then on its id names the other film, which also
    /// takes its places on lists.
    func replace(_ id: Int, with otherID: Int) throws
}

/// Which stored films a search for namesakes looks at.
enum NamesakeScope {
    case allFilms
    /// This suits a film from IMDb, because a namesake with another IMDb id is another film.
    case filmsWithoutIMDbID
    /// This suits a film whose year is not known.
    case filmsOfAnyYear
}
