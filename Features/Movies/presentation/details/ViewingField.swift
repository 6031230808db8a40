import CoreDomain
import CorePresentation

/// The fields of the forms that log and edit a viewing.
enum ViewingField {
    case date, rating, note, tags, rewatch

    /// Returns the fields of a form that starts with these values.
    static func all(
        date: String,
        viewing: Viewing,
        rewatch: FormField<ViewingField>
    ) -> [FormField<ViewingField>] {
        let rating = viewing.rating?.description ?? ""
        return [
            FormField(.date, "Date", text: date, hint: "none, or YYYY-MM-DD"),
            FormField(.rating, "Rating", text: rating, hint: "none, or 0.5 to 5"),
            .textArea(.note, "Note", text: viewing.note),
            FormField(.tags, "Tags", text: viewing.tags),
            rewatch,
        ]
    }

    /// Returns the field that an error from saving is about, if any.
    static func field(for error: any Error) -> ViewingField? {
        switch error as? MoviesError {
        case .futureDate: .date
        case .noteTooLong: .note
        default: nil
        }
    }
}

extension FormValues<ViewingField> {
    /// Returns a draft with only the fields that the user has changed.
    func changes(today: CalendarDay) throws -> ViewingDraft {
        var draft = ViewingDraft(note: changed(.note), tags: changed(.tags))
        if changed(.date) != nil {
            draft.day = .some(try parsed(.date) { try ViewingDraft.readDay($0, today: today) })
        }
        if changed(.rating) != nil {
            draft.rating = .some(try parsed(.rating, Rating.read))
        }
        draft.isRewatch = changed(.rewatch).flatMap(Answer.init)?.isYes
        return draft
    }
}
