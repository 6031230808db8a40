@testable import Accounts

struct FakeKnownSourceStore: KnownSourceStore {
    let storage: FakeStorage

    func all() -> [KnownSource] {
        storage.tables.knownSources
    }

    func add(_ source: KnownSource) {
        storage.tables.knownSources.append(source)
    }
}
