/// One entry in the undo history.
struct UndoStep: Equatable, Sendable, Identifiable {
    /// Tells one run of the app from every other.
    struct Author: RawRepresentable, Hashable, Sendable {
        let rawValue: Int

        /// The system reuses process ids, so a run is known by a random number.
        static func unique() -> Author {
            Author(rawValue: .random(in: 1 ... .max))
        }
    }

    /// No later step gets this id, even after this one is undone.
    let id: Int
    /// What was done, in the words that the user saw at the time.
    let label: String
    /// It is `nil` for a step that release 1.0.0 stored.
    let author: Author?
}
