/// Adds imported films to the named lists that their rows put them on.
///
/// A list that exists keeps its films and their order, and gains the new ones at its end. A
/// film that the user took off stays off, unless it comes from a backup.
struct ListImporter {
    /// A stored film, and its place on a list in the imported file.
    struct Arrival {
        let movieID: Int
        let listing: DiaryRow.Listing
        let isFromBackup: Bool
    }

    let stores: DiaryStores

    /// Starts those of the lists that do not exist yet, and returns how many they are.
    func addEmptyLists(_ lists: [MovieList]) throws -> Int {
        var knownNames = Set(try stores.lists.names().map { $0.lowercased() })
        var addedCount = 0
        for list in lists {
            let name = try MovieList.validName(list.name)
            if knownNames.insert(name.lowercased()).inserted {
                try stores.lists.save(MovieList(name: name, description: list.description))
                addedCount += 1
            }
        }
        return addedCount
    }

    /// Returns how many films each list has gained, for the lists that gained any. The films that
    /// stay off are added to `leftOut`.
    func add(_ arrivals: [Arrival], leftOut: inout [Movie]) throws -> [Int] {
        let storedLists = try stores.lists.all()
        let arrivalsByList = Dictionary(grouping: arrivals) { $0.listing.listName.lowercased() }

        var gains: [Int] = []
        for key in arrivalsByList.keys.sorted() {
            let inOrder = arrivalsByList[key, default: []].sorted { one, other in
                one.listing.position < other.listing.position
            }
            guard let first = inOrder.first?.listing else { continue }

            let name = try MovieList.validName(first.listName)
            let newList = MovieList(name: name, description: first.listDescription)
            let list = storedLists.first(named: name) ?? newList
            gains.append(try add(inOrder, to: list, leftOut: &leftOut))
        }
        return gains.filter { $0 > 0 }
    }

    private func add(
        _ arrivals: [Arrival],
        to storedList: MovieList,
        leftOut: inout [Movie]
    ) throws -> Int {
        var list = storedList
        var listedIDs = Set(list.movies.map(\.id))
        for arrival in arrivals {
            let movie = try stores.movies.movie(arrival.movieID)
            guard listedIDs.insert(movie.id).inserted else { continue }

            if arrival.isFromBackup || !list.removedIDs.contains(movie.id) {
                list.entries.append(MovieList.Entry(movie: movie, note: arrival.listing.note))
                list.removedIDs.remove(movie.id)
            } else if !leftOut.contains(where: { $0.id == movie.id }) {
                leftOut.append(movie)
            }
        }
        try stores.lists.save(list)
        return list.entries.count - storedList.entries.count
    }
}
