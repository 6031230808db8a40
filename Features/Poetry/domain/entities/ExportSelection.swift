/// The poems to export: those with the ids, or else those in the scope that have the words.
struct ExportSelection: Equatable, Sendable {
    static let everything = ExportSelection()
    static let favorites = ExportSelection(scope: .favorites)

    var ids: [String] = []
    var words = ""
    var scope = PoemScope.wholeLibrary
}
