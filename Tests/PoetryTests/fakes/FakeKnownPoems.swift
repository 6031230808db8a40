@testable import Poetry

/// Looks up the poems in memory.
struct FakeKnownPoems: KnownPoems {
    let table: PoemTable

    func stored(among ids: [PoemID]) async -> Result<Set<PoemID>, PoetryError> {
        table.access { contents in Set(ids.filter { contents.index(ofKnownID: $0) != nil }) }
    }

    func removed() async -> Result<Set<PoemID>, PoetryError> {
        table.access { contents in contents.removedIDs.subtracting(contents.poems.map(\.id)) }
    }
}
