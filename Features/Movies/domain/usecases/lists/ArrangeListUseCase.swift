/// Changes which films a list has, and their order.
struct ArrangeListUseCase: Sendable {
    let diary: any DiaryRepository

    /// Puts the films at the end. One that is on the list already keeps its place.
    func add(_ movies: [Movie], to name: String) async -> Result<MovieList, MoviesError> {
        await diary.write(as: { list in .addedToList(movies, list: list.name) }) { stores in
            try stores.updateList(named: name) { list in
                for movie in movies {
                    list.add(try stores.movies.movie(movie.id))
                }
            }
        }
    }

    func remove(_ movies: [Movie], from name: String) async -> Result<MovieList, MoviesError> {
        await diary.write(as: { list in .removedFromList(movies, list: list.name) }) { stores in
            try stores.updateList(named: name) { list in
                for movie in movies {
                    try list.remove(movie)
                }
            }
        }
    }

    /// `position` counts from 1.
    func move(
        _ movie: Movie,
        to position: Int,
        in name: String
    ) async -> Result<MovieList, MoviesError> {
        await diary.write(as: { list in .reorderedList(list.name) }) { stores in
            try stores.updateList(named: name) { try $0.move(movie, to: position) }
        }
    }

    /// Moves the films one place, as a block if they are neighbours. At either end they stay.
    func nudge(
        _ movies: [Movie],
        towardsTop: Bool,
        in name: String
    ) async -> Result<MovieList, MoviesError> {
        await diary.write(as: { list in .reorderedList(list.name) }) { stores in
            try stores.updateList(named: name) { list in
                let positions = movies.compactMap { list.position(of: $0.id) }.sorted()
                let end = towardsTop ? 1 : list.entries.count
                guard !positions.contains(end) else { return }

                let step = towardsTop ? -1 : 1
                for position in towardsTop ? positions : positions.reversed() {
                    try list.move(list.entries[position - 1].movie, to: position + step)
                }
            }
        }
    }
}
