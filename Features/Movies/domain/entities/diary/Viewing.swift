import CoreDomain

/// One time that the user saw a film.
struct Viewing: Equatable, Sendable {
    /// In characters, with the tags. This keeps an exported row within Letterboxd's size of a file.
    static let longestNote = 100_000

    /// This is `nil` until the viewing is stored.
    var id: Int?
    var day: CalendarDay?
    var rating: Rating?
    var note = ""
    var isRewatch = false
    var tags = ""
    /// The Letterboxd entry that it came from, by which a second import knows it after an edit.
    var link: String?

    var tagList: [String] {
        tags.split(separator: ",").compactMap(\.nonBlank)
    }

    /// Whether it says only that the film was seen at some time.
    var isBlank: Bool {
        self == Viewing(id: id)
    }

    /// Takes what it lacks from another account of the same viewing, such as the review that
    /// follows a diary row. Returns whether it gained a rating or a note.
    mutating func fillGaps(from other: Viewing) -> Bool {
        let before = self
        link = link ?? other.link
        rating = rating ?? other.rating
        if note.isEmpty {
            note = other.note
        }
        return note != before.note || rating != before.rating
    }
}
