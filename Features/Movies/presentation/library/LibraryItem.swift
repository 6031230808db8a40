import CoreDomain
import CorePresentation

/// A film on one of the user's shelves or, in the diary, one viewing of it.
struct LibraryItem: Identifiable, Equatable, Filterable, Sendable {
    let history: History
    var viewing: Viewing?

    var id: Int {
        viewing?.id ?? history.movie.id
    }

    var entry: DiaryEntry? {
        viewing.map { DiaryEntry(history: history, viewing: $0) }
    }

    var filterText: String {
        let texts = [history.filterText, viewing?.day?.description, viewing?.note, viewing?.tags]
        return texts.compactMap(\.self).joined(separator: " ")
    }
}
