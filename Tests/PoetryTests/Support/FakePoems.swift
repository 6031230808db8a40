import CoreDomain

@testable import Poetry

/// All that an adapter of the driven port has to be.
struct FakePoems: ObtainPoems {
    let poems: [Poem]

    func poets(named name: String?) async -> Result<[String], PoetryError> {
        await .catching { try Set(poems.map(\.author)).sorted().poets(named: name) }
    }

    func poems(by poet: String, progress: WorkProgress.Handler) async -> Result<
        Harvest, PoetryError
    > {
        .success(Harvest(poems: poems.filter { $0.author == poet }))
    }
}
