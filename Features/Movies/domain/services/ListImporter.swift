/// Adds imported films to the named lists that their rows put them on.
///
/// A list that exists keeps its films and their order, and gains the new ones at its end.
struct ListImporter {
    /// A stored film, and its place on a list in the imported file.
    struct Arrival {
        let movieID: Int
        let listing: DiaryRow.Listing
    }

    let stores: DiaryStores

    /// Returns how many films each list has gained, for the lists that gained any.
    func add(_ arrivals: [Arrival]) throws -> [Int] {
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
            gains.append(try add(inOrder, to: storedLists.first(named: name) ?? newList))
        }
        return gains.filter { $0 > 0 }
    }

    private func add(_ arrivals: [Arrival], to storedList: MovieList) throws -> Int {
        var list = storedList
        var listedIDs = Set(list.movies.map(\.id))
        for arrival in arrivals {
            let movie = try stores.movies.movie(arrival.movieID)
            if listedIDs.insert(movie.id).inserted {
                list.entries.append(MovieList.Entry(movie: movie, note: arrival.listing.note))
            }
        }
        try stores.lists.save(list)
        return list.entries.count - storedList.entries.count
    }
}
