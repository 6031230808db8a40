import CoreDomain

@testable import Poetry

/// Keeps passages in memory.
struct FakePassageStore: PassageStore {
    let table: PoemTable

    func passages() async -> Result<[Passage], PoetryError> {
        table.access { Array($0.passages.reversed()) }
    }

    func add(_ draft: PassageDraft) async -> Result<Passage, PoetryError> {
        table.access { contents in
            let passage = Passage(
                id: (contents.passages.last?.id ?? 0) + 1,
                poem: contents.poems[try contents.index(of: draft.poem)].listing,
                lineNumbers: draft.lineNumbers,
                lines: draft.lines,
                lineIndex: draft.lineIndex,
                note: draft.note
            )
            contents.passages.append(passage)
            return passage
        }
    }

    func changeNote(
        of id: Passage.ID,
        _ edit: @escaping @Sendable (Passage) -> EditOutcome<Passage, Passage>
    ) async -> Result<EditOutcome<Passage, Passage>, PoetryError> {
        table.access { contents in
            let index = try index(of: id, in: contents.passages)
            let outcome = edit(contents.passages[index])
            if case .saved(let passage) = outcome {
                contents.passages[index] = passage
            }
            return outcome
        }
    }

    func remove(_ ids: [Passage.ID]) async -> Result<[Passage], PoetryError> {
        table.access { contents in
            var removed: [Passage] = []
            for id in ids {
                let index = try index(of: id, in: contents.passages)
                removed.append(contents.passages.remove(at: index))
            }
            return removed
        }
    }

    private func index(of id: Passage.ID, in passages: [Passage]) throws -> Int {
        guard let index = passages.firstIndex(where: { $0.id == id }) else {
            throw PoetryError.unknownPassage(id)
        }
        return index
    }
}
