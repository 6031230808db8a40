/// The user's named lists, inside one transaction.
protocol ListStore {
    /// Returns every list with its films, in order of name.
    func all() throws -> [MovieList]

    /// Returns the names alone, in order.
    func names() throws -> [String]

    /// Replaces the stored list that has this one's id, or adds a list that has none.
    func save(_ list: MovieList) throws

    func delete(_ list: MovieList) throws
}
