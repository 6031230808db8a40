/// Gives a list a name that no other has.
struct RenameListUseCase: Sendable {
    let diary: any DiaryRepository

    func execute(_ name: String, to newName: String) async -> Result<MovieList, MoviesError> {
        await diary.write(as: { list in .renamedList(name, to: list.name) }) { stores in
            try stores.updateList(named: name) { list in
                list.name = try MovieList.validName(newName)
                let others = try stores.lists.all().filter { $0.id != list.id }
                if let namesake = others.first(named: list.name) {
                    throw MoviesError.listExists(namesake.name)
                }
            }
        }
    }
}
