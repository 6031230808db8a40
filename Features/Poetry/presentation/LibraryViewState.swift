import CorePresentation

/// The size of the library, as the app's menu shows it.
struct LibraryViewState {
    let poems: String
    let poets: String
    let offersSync: Bool

    init(_ poets: [Poet]) {
        poems = poets.poemCount.counting("poem")
        self.poets = poets.count.counting("poet")
        offersSync = poets.isOnlyBuiltIn
    }
}
