extension Poem {
    /// For example, `“Song” by John Clare`.
    var citation: String { "“\(title)” by \(author)" }

    var favoriteNotice: String {
        isFavorite ? "“\(title)” is now a favourite." : "“\(title)” is no longer a favourite."
    }

    var removalNotice: String { "Removed \(citation)." }
}
