/// Deletes named lists. Their films keep their viewings and ratings.
struct DeleteListsUseCase: Sendable {
    let diary: any DiaryRepository

    /// Returns the names as they were stored.
    func execute(_ names: [String]) async -> Result<[String], MoviesError> {
        await diary.write(as: MoviesAction.deletedLists) { stores in
            let lists = try names.map(stores.list(named:))
            for list in lists {
                try stores.lists.delete(list)
            }
            return lists.map(\.name)
        }
    }
}
