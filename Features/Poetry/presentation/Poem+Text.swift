import CorePresentation

extension Poem {
    /// `“Song” by John Clare`.
    var citation: String { "“\(title)” by \(author)" }

    var favoriteNotice: String { "“\(title)” is \(isFavorite ? "now" : "no longer") a favourite." }
    var removalNotice: String { "Removed \(citation)." }
}

extension Summary {
    init(_ shelves: [Shelf]) {
        let poems = shelves.poemCount.counting("poem")
        self =
            shelves.isOnlyBuiltIn
            ? Summary("\(poems); s downloads 3,000 more", offer: Offer("s", "sync poems"))
            : Summary("\(poems) by \(shelves.count.counting("poet"))")
    }
}
