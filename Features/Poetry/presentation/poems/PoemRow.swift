import CorePresentation

/// A poem in a list, ready to be shown.
struct PoemRow {
    let title: String
    let author: String
    let citation: String
    let lineCount: String
    let isFavorite: Bool
    /// The line that a search found, which is empty in a plain list.
    let foundLine: HighlightedLine

    init(_ listing: PoemListing) {
        title = listing.title
        author = listing.author
        citation = listing.citation
        lineCount = listing.lineCount.grouped
        isFavorite = listing.isFavorite
        foundLine = HighlightedLine(listing.excerpt)
    }
}
