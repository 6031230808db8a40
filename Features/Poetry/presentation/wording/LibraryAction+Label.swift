import CorePresentation

extension LibraryAction {
    /// What undo and redo say that they took back or made again.
    var label: String {
        switch self {
        case .imported(let count):
            "Imported \(count.counting("poem"))"
        case .changedFavorites(let poems, to: true):
            "Added \(Self.name(of: poems)) to the favourites"
        case .changedFavorites(let poems, to: false):
            "Took \(Self.name(of: poems)) off the favourites"
        case .corrected(let poem):
            "Corrected \(poem.citation)"
        case .removed(let poems):
            "Removed \(Self.name(of: poems))"
        case .kept(let passage):
            "Kept \(passage.lineNumbers.asLineNumbers) of “\(passage.poem.title)”"
        case .changedNote(let passage):
            "Changed the note of passage #\(passage.id)"
        case .removedPassages(let passages):
            "Removed \(passages.count.counting("passage"))"
        }
    }

    private static func name(of poems: [PoemListing]) -> String {
        guard poems.count == 1, let poem = poems.first else { return poems.count.counting("poem") }
        return "“\(poem.title)”"
    }
}
