/// Poems to export: those that are named, or else those of the scope that have the words. With nothing set it is all.
struct Selection: Equatable, Sendable {
    var ids: [String] = []
    var words = ""
    var scope = Scope()
}
