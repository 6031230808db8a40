/// A film, or in the diary one viewing of it.
struct LibraryItem: Identifiable, Equatable, Sendable {
    let history: History
    var viewing: Viewing?

    var id: Int { viewing?.id ?? history.movie.id }
    var entry: DiaryEntry? { viewing.map { DiaryEntry(history: history, viewing: $0) } }
}
