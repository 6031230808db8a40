import CoreDomain

/// Keeps some lines of a poem, with a note.
struct KeepPassageUseCase: Sendable {
    let findPoem: FindPoemUseCase
    let passages: any PassageStore

    func execute(
        _ id: String,
        lineNumbers: ClosedRange<Int>,
        note: String?
    ) async -> Result<Passage, PoetryError> {
        await .catching {
            let poem = try await findPoem.execute(id).get()
            let draft = try PassageDraft(poem: poem, lineNumbers: lineNumbers, note: note)
            return try await passages.add(draft).get()
        }
    }
}
