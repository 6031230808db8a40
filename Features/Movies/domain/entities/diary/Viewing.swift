import CoreDomain

/// One time that the user saw a film.
struct Viewing: Equatable, Sendable {
    static let longestNote = 100_000

    /// `nil` until it is stored.
    var id: Int?
    var day: CalendarDay?
    var rating: Rating?
    var note = ""
    var isRewatch = false
    var tags = ""
    /// The Letterboxd entry that it came from, by which a second import knows it even after an edit.
    var link: String?

    /// It says only that the film was seen at some time.
    var isBlank: Bool { self == Viewing(id: id) }
}
