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

/// A viewing as the user types it. What is `nil` stays as it is.
struct ViewingDraft: Equatable, Sendable {
    /// A day, `today`, `yesterday` or `none`.
    var date: String?
    var rating: String?
    var note: String?
    var isRewatch: Bool?

    func apply(to viewing: inout Viewing, today: CalendarDay) throws(MoviesError) {
        if let date { viewing.day = try Self.day(date, today: today) }
        if let rating { viewing.rating = try Rating.read(rating) }
        viewing.note = note?.trimmed ?? viewing.note
        viewing.isRewatch = isRewatch ?? viewing.isRewatch
        guard viewing.note.count <= Viewing.longestNote else { throw .noteTooLong }
    }

    private static func day(_ text: String, today: CalendarDay) throws(MoviesError) -> CalendarDay? {
        if text.trimmed.lowercased() == "none" { return nil }
        guard let day = CalendarDay(typed: text, today: today) else { throw .invalidDate(text) }
        guard day <= today else { throw .futureDate(day) }
        return day
    }
}

/// A line of the diary.
struct DiaryEntry: Equatable, Sendable {
    let movie: Movie
    let viewing: Viewing
}
