import CoreDomain

/// The driven port: somewhere that poems come from. The built-in set, files, SQLite and PoetryDB are its adapters.
protocol ObtainPoems: Sendable {
    /// Every poet, or those whom `name` fits, ignoring case and accents. It is an error if a name fits no one.
    func poets(named name: String?) async -> Result<[String], PoetryError>
    /// The poems of one poet, named exactly. A source that is slow about it reports progress.
    func poems(by poet: String, progress: WorkProgress.Handler) async -> Result<
        Harvest, PoetryError
    >
    /// One of the poet's poems that is short enough, at random.
    func anyPoem(by poet: String, maxLines: Int?) async -> Result<Poem?, PoetryError>
    /// All that the source holds.
    func allPoems() async -> Result<Harvest, PoetryError>
}

/// An adapter replaces these two only where it has a quicker way.
extension ObtainPoems {
    func anyPoem(by poet: String, maxLines: Int?) async -> Result<Poem?, PoetryError> {
        await poems(by: poet) { _ in }.map {
            $0.poems.filter { $0.lineCount <= maxLines ?? .max }.randomElement()
        }
    }

    func allPoems() async -> Result<Harvest, PoetryError> {
        await .catching {
            var all = Harvest()
            for poet in try await poets(named: nil).get() {
                all.add(try await poems(by: poet) { _ in }.get())
            }
            return all
        }
    }
}
