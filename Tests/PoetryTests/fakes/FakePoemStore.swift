@testable import Poetry

/// Keeps poems in memory.
struct FakePoemStore: PoemStore {
    let table: PoemTable

    func isNew() async -> Result<Bool, PoetryError> {
        table.access { $0.isNew }
    }

    func poems(withIDPrefix prefix: String) async -> Result<[Poem], PoetryError> {
        table.access { contents in contents.poems.filter { $0.id.text.hasPrefix(prefix) } }
    }

    func add(_ poems: [Poem], onProgress: @escaping @Sendable (ProgressCount) -> Void) async
        -> Result<Int, PoetryError>
    {
        table.access { contents in
            let countBefore = contents.poems.count
            for poem in poems {
                contents.isNew = false
                guard let index = contents.poems.firstIndex(where: { $0.id == poem.id }) else {
                    contents.poems.append(poem)
                    continue
                }
                if poem.isFavorite {
                    contents.poems[index].isFavorite = true
                }
            }
            return contents.poems.count - countBefore
        }
    }

    func setFavorite(_ id: PoemID, to isFavorite: Bool) async -> Result<Void, PoetryError> {
        table.access { contents in
            let index = try index(of: id, in: contents.poems)
            contents.poems[index].isFavorite = isFavorite
        }
    }

    func remove(_ id: PoemID) async -> Result<Void, PoetryError> {
        table.access { contents in
            let index = try index(of: id, in: contents.poems)
            contents.poems.remove(at: index)
            contents.lastDays[id] = nil
        }
    }

    private func index(of id: PoemID, in poems: [Poem]) throws -> Int {
        guard let index = poems.firstIndex(where: { $0.id == id }) else {
            throw PoetryError.unknownPoem(id.text)
        }
        return index
    }
}
