import CoreDomain

/// Which viewings the diary shows. A part that is `nil` lets every viewing through.
///
///     DiaryFilter(year: 2025, tag: "cinema")
struct DiaryFilter: Equatable, Sendable {
    var year: Int?
    var tag: String?
    var rating: Rating?

    var isEmpty: Bool { self == DiaryFilter() }

    func passes(_ viewing: Viewing) -> Bool {
        if let year, viewing.day?.year != year { return false }
        if let rating, viewing.rating != rating { return false }
        guard let wanted = tag?.trimmed.lowercased() else { return true }
        return viewing.tagList.contains { $0.lowercased() == wanted }
    }
}
