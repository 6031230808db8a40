import CorePresentation

extension PoemListing {
    /// For example, `“Song” by John Clare`.
    var citation: String { "“\(title)” by \(author)" }
}

extension Book {
    var citation: String { "“\(title)” by \(author)" }
}

extension Poem {
    var citation: String { listing.citation }

    var correctionNotice: String { "The poem is now \(citation)." }

    /// The whole poem, to print or copy. A title that only repeats the first line is left out.
    var textWithCredit: String {
        goesByFirstLine ? "\(text)\n\n    — \(author)" : "\(title)\nby \(author)\n\n\(text)"
    }
}

extension [Poem] {
    var favoriteNotice: String {
        let isFavorite = allSatisfy(\.isFavorite)
        guard count == 1, let poem = first else {
            return "\(count.counting("poem")) are \(isFavorite ? "now" : "no longer") favourites."
        }
        return "“\(poem.title)” is \(isFavorite ? "now" : "no longer") a favourite."
    }

    var removalNotice: String {
        guard count == 1, let poem = first else { return "Removed \(count.counting("poem"))." }
        return "Removed \(poem.citation)."
    }
}
