import CoreDomain

/// Corrects a poem's title or poet. Its id, its favourite's mark and its passages stay.
struct CorrectPoemUseCase: Sendable {
    let findPoem: FindPoemUseCase
    let store: any PoemStore

    /// `seen` is the poem as a form showed it. A command has shown nothing.
    func execute(
        _ id: String,
        _ correction: PoemCorrection,
        seen: Poem? = nil
    ) async -> Result<EditOutcome<Poem, Poem>, PoetryError> {
        await .catching {
            let poem = try await findPoem.execute(id).get()
            return try await store.rename(poem.id) { stored in
                guard seen == nil || seen == stored else { return .changedElsewhere(stored) }

                do throws(Poem.ValidationError) {
                    return .saved(try stored.corrected(by: correction))
                } catch {
                    throw PoetryError.invalidPoem(error)
                }
            }.get()
        }
    }
}
