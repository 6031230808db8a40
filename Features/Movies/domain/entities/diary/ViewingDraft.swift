import CoreDomain

/// What the user says about a viewing. What is left out stays as it is, and `.some(nil)` takes a value away.
struct ViewingDraft: Equatable, Sendable {
    var day: CalendarDay??
    var rating: Rating??
    var note: String?
    var tags: String?
    var isRewatch: Bool?

    func apply(to viewing: inout Viewing, today: CalendarDay) throws(MoviesError) {
        if case let day?? = day, day > today, day != viewing.day { throw .futureDate(day) }
        guard (note ?? "").count + (tags ?? "").count <= Viewing.longestNote else {
            throw .noteTooLong
        }
        if let day { viewing.day = day }
        if let rating { viewing.rating = rating }
        viewing.note = note?.trimmed ?? viewing.note
        viewing.tags = tags?.trimmed ?? viewing.tags
        viewing.isRewatch = isRewatch ?? viewing.isRewatch
    }

    /// Reads `YYYY-MM-DD`, `today` or `yesterday`. Nothing and `none` mean no date.
    static func day(_ text: String, today: CalendarDay) throws(MoviesError) -> CalendarDay? {
        if ["", "none"].contains(text.trimmed.lowercased()) { return nil }
        guard let day = CalendarDay(typed: text, today: today) else { throw .invalidDate(text) }
        return day
    }
}
