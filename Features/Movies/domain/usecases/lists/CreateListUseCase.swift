/// Starts a named list, which may have its first films at once.
struct CreateListUseCase: Sendable {
    let diary: any DiaryRepository

    func execute(_ name: String, with movieIDs: [Int] = []) async -> Result<MovieList, MoviesError>
    {
        await diary.write(as: { list in .createdList(list.name) }) { stores in
            var list = MovieList(name: try MovieList.validName(name))
            if let namesake = try stores.lists.all().first(named: list.name) {
                throw MoviesError.listExists(namesake.name)
            }
            for id in movieIDs {
                list.add(try stores.movies.movie(id))
            }
            try stores.lists.save(list)
            return list
        }
    }
}
