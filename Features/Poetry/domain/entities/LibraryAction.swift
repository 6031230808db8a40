/// A change to the library that can be undone.
enum LibraryAction: Sendable {
    case imported(count: Int)
    case changedFavorites([PoemListing], to: Bool)
    case corrected(PoemListing)
    case removed([PoemListing])
    case kept(Passage)
    case changedNote(Passage)
    case removedPassages([Passage])
}
