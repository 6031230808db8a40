import CoreDomain

/// A named list of films in the user's own order, with no film twice.
///
///     var list = try MovieList(name: "Noir nights")
///     list.add(laura)
///     list.add(detour)
///     try list.move(detour, to: 1)
struct MovieList: Equatable, Sendable {
    /// One film's place on a list.
    struct Entry: Equatable, Sendable {
        let movie: Movie
        var note = ""
    }

    /// In characters. Longer text is a description and not a name.
    static let longestName = 200

    /// This is `nil` until the list is stored.
    var id: Int?
    var name: String
    var description = ""
    var entries: [Entry] = []
    /// The films that the user took off, kept so that an import does not bring them back.
    var removedIDs: Set<Int> = []

    var movies: [Movie] { entries.map(\.movie) }

    /// Returns the name on one line, without spare white space.
    static func validName(_ typed: String) throws(MoviesError) -> String {
        let name = typed.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        guard (1...longestName).contains(name.count) else { throw .invalidListName }
        return name
    }

    /// Returns the film's place, counted from 1.
    func position(of movieID: Int) -> Int? {
        entries.firstIndex { $0.movie.id == movieID }.map { index in index + 1 }
    }

    /// Puts a film at the end, unless the list has it already.
    mutating func add(_ movie: Movie) {
        guard position(of: movie.id) == nil else { return }
        entries.append(Entry(movie: movie))
        removedIDs.remove(movie.id)
    }

    mutating func remove(_ movie: Movie) throws(MoviesError) {
        entries.remove(at: try index(of: movie))
        removedIDs.insert(movie.id)
    }

    /// Gives a film another place, counted from 1. A place beyond either end means that end.
    mutating func move(_ movie: Movie, to position: Int) throws(MoviesError) {
        let entry = entries.remove(at: try index(of: movie))
        let newIndex = min(max(position - 1, 0), entries.count)
        entries.insert(entry, at: newIndex)
    }

    private func index(of movie: Movie) throws(MoviesError) -> Int {
        guard let position = position(of: movie.id) else { throw .notOnList(movie, list: name) }
        return position - 1
    }
}

extension [MovieList] {
    /// Returns the list of that name, in any letter case.
    func first(named name: String) -> MovieList? {
        let wanted = name.trimmed.lowercased()
        return first { $0.name.lowercased() == wanted }
    }
}
