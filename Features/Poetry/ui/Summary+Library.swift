import CorePresentation

extension Summary {
    /// Makes Poetry's line in the menu, which offers the reader's key for a sync at first.
    init(_ library: LibraryViewState) {
        if library.offersSync {
            self.init("\(library.poems); s downloads 3,000 more", offer: Offer("s", "sync poems"))
        } else {
            self.init("\(library.poems) by \(library.poets)")
        }
    }
}
