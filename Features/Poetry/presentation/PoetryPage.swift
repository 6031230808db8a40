/// A screen that needs no selection, so the reader and the palette can both open it.
enum PoetryPage: CaseIterable, Sendable {
    case search, poets, books, favorites, passages, importFiles, previewImport, sync

    var title: String {
        switch self {
        case .search: "Search poems"
        case .poets: "Poets"
        case .books: "Books of poems"
        case .favorites: "Favourite poems"
        case .passages: "Passages"
        case .importFiles: "Import poems"
        case .previewImport: "Preview an import of poems"
        case .sync: "Sync with PoetryDB"
        }
    }
}
