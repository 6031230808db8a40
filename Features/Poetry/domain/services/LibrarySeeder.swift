/// Gives a new library its first poems, so that there is something to read at once.
///
/// Any command or screen may be the first, so each use case that opens the library asks this.
struct LibrarySeeder: Sendable {
    let firstPoems: any ObtainPoems
    let store: any PoemStore

    /// A library that the user has emptied is not new, and stays empty. If two processes both find
    /// the library new, the second only adds duplicates, which the store ignores.
    func seedIfNew() async throws(PoetryError) {
        guard try await store.isNew().get() else { return }

        var poems: [Poem] = []
        for poet in try await firstPoems.poets().get() {
            let batch = try await firstPoems.poems(by: poet) { _ in }.get()
            poems += batch.poems
        }
        _ = try await store.add(poems, isUndoable: false) { _ in }.get()
    }
}
