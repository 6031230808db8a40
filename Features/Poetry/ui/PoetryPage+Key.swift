import CoreUI

extension PoetryPage {
    /// The key that opens the page from the first screen.
    var key: Key {
        switch self {
        case .search: "/"
        case .poets: "p"
        case .books: "b"
        case .favorites: "v"
        case .passages: "a"
        case .importFiles: "i"
        case .previewImport: "I"
        case .sync: "s"
        }
    }
}
