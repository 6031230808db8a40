import CoreDomain
import CorePresentation

/// Edits a stored viewing, and writes only the fields that the user has changed.
struct EditViewingForm: EditForm {
    private static let viewingIsGone = FormProblem<ViewingField>(
        "This viewing was removed elsewhere while this form was open, so nothing was saved. "
            + "Log it again to have it back.",
        at: nil
    )

    let movie: Movie
    let original: Viewing
    let editViewing: EditViewingUseCase
    let time: any TimeSource
    let title = "Edit"

    var introduction: String { "A viewing of \(movie.name)." }

    func fields(showing viewing: Viewing) -> [FormField<ViewingField>] {
        let choices = Answer.allCases.map(\.rawValue)
        let answer: Answer = viewing.isRewatch ? .yes : .no
        return ViewingField.all(
            date: viewing.day?.description ?? "",
            viewing: viewing,
            rewatch: FormField(.rewatch, "Rewatch", .choice(choices), text: answer.rawValue)
        )
    }

    func save(
        _ values: FormValues<ViewingField>,
        over seen: Viewing
    ) async throws -> EditOutcome<Viewing, DiaryEntry> {
        guard let viewingID = seen.id else { throw Self.viewingIsGone }
        let draft = try values.changes(today: time.today)
        let result = await editViewing.execute(viewingID, of: movie, draft, seen: seen)
        if case .failure(.unknownViewing) = result {
            throw Self.viewingIsGone
        }
        return try result.get()
    }

    func field(for error: any Error) -> ViewingField? { ViewingField.field(for: error) }

    func notice(for entry: DiaryEntry) -> String { entry.savedNotice }
}
