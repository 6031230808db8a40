@testable import Poetry

/// A source of poems in memory.
struct FakePoems: ObtainPoems {
    let table: PoemTable
    var favoritesOnly = false

    func poets() async -> Result<[String], PoetryError> {
        table.access {
            Set($0.poems(in: PoemSubset(favoritesOnly: favoritesOnly)).map(\.author)).sorted()
        }
    }

    func poems(by poet: String, onTitle: @Sendable (ProgressCount) -> Void) async -> Result<
        PoemBatch, PoetryError
    > {
        table.access {
            PoemBatch(poems: $0.poems(in: PoemSubset(poets: [poet], favoritesOnly: favoritesOnly)))
        }
    }

    func randomPoem(by poet: String, maxLines: Int?) async -> Result<Poem?, PoetryError> {
        let batch = await poems(by: poet) { _ in }
        return batch.map { $0.randomPoem(maxLines: maxLines) }
    }
}
