import CoreDomain

/// Replaces a passage's note. A blank note removes it.
struct EditNoteUseCase: Sendable {
    let passages: any PassageStore

    /// `seen` is the passage as a form showed it. A command has shown nothing.
    func execute(
        _ id: Passage.ID,
        note: String,
        seen: Passage? = nil
    ) async -> Result<EditOutcome<Passage, Passage>, PoetryError> {
        await .catching {
            let note = try Passage.checkedNote(note)
            return try await passages.changeNote(of: id) { stored in
                guard seen == nil || seen == stored else { return .changedElsewhere(stored) }

                var passage = stored
                passage.note = note
                return .saved(passage)
            }.get()
        }
    }
}
