import CoreUI

/// A screen of a feature, or one of the user's things in it, that the palette can open.
///
///     Destination(note.title, detail: note.day.description) { navigator in
///         NotesFlow(container: container, navigator: navigator).showNote(note.id)
///     }
public struct Destination: Sendable {
    let title: String
    let detail: String
    let key: Key?
    let open: @MainActor @Sendable (Navigator) -> Void

    /// `key` is the one that opens the same from the feature's first screen, if any. The palette
    /// shows it, which is how people learn it.
    public init(
        _ title: String,
        detail: String = "",
        key: Key? = nil,
        open: @escaping @MainActor @Sendable (Navigator) -> Void
    ) {
        self.title = title
        self.detail = detail
        self.key = key
        self.open = open
    }
}
