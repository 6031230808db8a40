import CoreDomain

/// What the user says about a viewing.
///
///     ViewingDraft(note: "Still tense.")    // Changes the note and nothing else.
///     ViewingDraft(rating: .some(nil))      // Takes the rating away.
struct ViewingDraft: Equatable, Sendable {
    var day: CalendarDay??
    var rating: Rating??
    var note: String?
    var tags: String?
    var isRewatch: Bool?

    /// Reads `YYYY-MM-DD`, `today` or `yesterday`. Empty text and `none` mean no date.
    static func readDay(_ text: String, today: CalendarDay) throws(MoviesError) -> CalendarDay? {
        guard !text.meansNoValue else { return nil }
        guard let day = CalendarDay(typed: text, today: today) else { throw .invalidDate(text) }
        return day
    }

    func apply(to viewing: inout Viewing, today: CalendarDay) throws(MoviesError) {
        if case .some(let newDay?) = day, newDay > today, newDay != viewing.day {
            throw .futureDate(newDay)
        }
        let length = (note?.count ?? 0) + (tags?.count ?? 0)
        guard length <= Viewing.longestNote else { throw .noteTooLong }

        if let day {
            viewing.day = day
        }
        if let rating {
            viewing.rating = rating
        }
        viewing.note = note?.trimmed ?? viewing.note
        viewing.tags = tags?.trimmed ?? viewing.tags
        viewing.isRewatch = isRewatch ?? viewing.isRewatch
    }
}
