import CoreDomain

/// What the user asks to import.
struct DiaryImport: Equatable, Sendable {
    /// What a bare list of films can stand for.
    enum List: String, CaseIterable, Sendable { case watchlist, watched }

    var path: String
    var list: List?
    var dateOrder: DateOrder?
}
