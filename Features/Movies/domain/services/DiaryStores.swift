/// The stores of one transaction, with the steps that most changes have in common.
struct DiaryStores {
    let movies: any MovieStore
    let histories: any HistoryStore
    let lists: any ListStore

    /// Changes a film's history, and returns it as stored. New viewings come back with their ids.
    func updateHistory(
        of movieID: Int,
        _ change: (inout History) throws -> Void
    ) throws -> History {
        var history = try histories.history(of: movieID)
        try change(&history)
        try histories.save(history)
        return try histories.history(of: movieID)
    }

    func list(named name: String) throws -> MovieList {
        let all = try lists.all()
        guard let list = all.first(named: name) else {
            throw MoviesError.unknownList(name, known: all.map(\.name))
        }
        return list
    }

    /// Changes a list, and returns it.
    func updateList(named name: String, _ change: (inout MovieList) throws -> Void) throws
        -> MovieList
    {
        var list = try list(named: name)
        try change(&list)
        try lists.save(list)
        return list
    }

    /// Returns the history of each film that has an entry or is on a list.
    func ownFilms() throws -> [History] {
        let withEntries = try histories.all()
        var seenIDs = Set(withEntries.map(\.movie.id))
        let onlyListed = try lists.all().flatMap(\.movies).filter { seenIDs.insert($0.id).inserted }
        return withEntries + onlyListed.map { History(movie: $0) }
    }
}
