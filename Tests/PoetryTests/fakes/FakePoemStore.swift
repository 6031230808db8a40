import CoreDomain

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

    func add(
        _ poems: [Poem],
        isUndoable: Bool,
        onProgress: @escaping @Sendable (ProgressCount) -> Void
    ) async -> Result<Int, PoetryError> {
        table.access { contents in
            let countBefore = contents.poems.count
            for poem in poems {
                contents.isNew = false
                guard let index = contents.index(ofKnownID: poem.id) else {
                    contents.poems.append(poem)
                    continue
                }

                let stored = contents.poems[index]
                contents.poems[index].isFavorite = stored.isFavorite || poem.isFavorite
                contents.poems[index].place = stored.place ?? poem.place
            }
            return contents.poems.count - countBefore
        }
    }

    func setFavorite(_ poems: [PoemListing], to isFavorite: Bool) async -> Result<Void, PoetryError>
    {
        table.access { contents in
            for poem in poems {
                let index = try contents.index(of: poem.id)
                contents.poems[index].isFavorite = isFavorite
            }
        }
    }

    func rename(_ id: PoemID, _ edit: @escaping @Sendable (Poem) throws -> EditOutcome<Poem, Poem>)
        async -> Result<EditOutcome<Poem, Poem>, PoetryError>
    {
        table.access { contents in
            let index = try contents.index(of: id)
            let outcome = try edit(contents.poems[index])
            if case .saved(let poem) = outcome {
                contents.poems[index] = poem
            }
            return outcome
        }
    }

    func remove(_ poems: [PoemListing]) async -> Result<Void, PoetryError> {
        table.access { contents in
            for id in poems.map(\.id) {
                let index = try contents.index(of: id)
                contents.poems.remove(at: index)
                contents.lastDays[id] = nil
                contents.passages.removeAll { $0.poem.id == id }
                contents.removedIDs.insert(id)
            }
        }
    }
}
