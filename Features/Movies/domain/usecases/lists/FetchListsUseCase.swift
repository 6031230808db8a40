/// Returns the user's named lists.
struct FetchListsUseCase: Sendable {
    /// A list, and what the user has noted about each of its films.
    struct Contents: Equatable, Sendable {
        let list: MovieList
        /// These are in the list's order.
        let histories: [History]
    }

    let diary: any DiaryRepository

    func execute() async -> Result<[MovieList], MoviesError> {
        await diary.read { try $0.lists.all() }
    }

    func execute(_ name: String) async -> Result<Contents, MoviesError> {
        await diary.read { stores in
            let list = try stores.list(named: name)
            let histories = try list.movies.map { try stores.histories.history(of: $0.id) }
            return Contents(list: list, histories: histories)
        }
    }
}
