/// The stored histories, inside one transaction.
protocol HistoryStore {
    /// Returns the history of every film that has an entry, in order of title.
    func all() throws -> [History]

    /// Returns the history of any known film, which may be empty.
    func history(of movieID: Int) throws -> History

    /// Returns the id of the film that a viewing is of.
    func movieID(ofViewing viewingID: Int) throws -> Int

    /// Returns the id of the film that has, or once had, the viewing with this Letterboxd link.
    func movieID(ofLink link: String) throws -> Int?

    /// Replaces all that is stored of the film's history, and gives new viewings their ids.
    func save(_ history: History) throws
}
