import CoreDomain
import Foundation

/// A film in one of the user's lists or, in the diary, one viewing of it.
struct LibraryItem: Identifiable, Equatable, Sendable {
    let history: History
    var viewing: Viewing?

    var id: Int {
        viewing?.id ?? history.movie.id
    }

    var entry: DiaryEntry? {
        viewing.map { DiaryEntry(history: history, viewing: $0) }
    }

    /// Whether the film's name, or the viewing's date, note or tags, contain the filter.
    func matches(_ filter: String) -> Bool {
        guard !filter.isEmpty else { return true }
        let texts = [history.movie.name, viewing?.day?.description, viewing?.note, viewing?.tags]
        return texts.contains { text in
            text?.range(of: filter, options: [.caseInsensitive, .diacriticInsensitive]) != nil
        }
    }
}
