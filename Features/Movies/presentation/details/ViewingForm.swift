import CoreDomain
import CorePresentation

/// Logs a viewing, or edits the one that it is given.
struct ViewingForm: Form {
    enum Field { case date, rating, note, tags, rewatch }

    let movie: Movie
    let viewing: Viewing?
    let log: LogViewingUseCase
    let edit: EditViewingUseCase
    let time: any TimeSource

    var title: String { viewing == nil ? "Log" : "Edit" }
    var introduction: String { "A viewing of \(movie.name)." }

    var fields: [FormField<Field>] {
        let rewatch = (viewing == nil ? ["if seen before"] : []) + Answer.allCases.map(\.rawValue)
        return [
            FormField(
                .date,
                "Date",
                text: viewing.map { $0.day?.description ?? "" } ?? "today",
                hint: "none, or YYYY-MM-DD"
            ),
            FormField(
                .rating,
                "Rating",
                text: viewing?.rating?.description ?? "",
                hint: "none, or 0.5 to 5"
            ),
            FormField(.note, "Note", text: viewing?.note ?? ""),
            FormField(.tags, "Tags", text: viewing?.tags ?? ""),
            FormField(
                .rewatch,
                "Rewatch",
                .choice(rewatch),
                text: viewing.map { $0.isRewatch ? "yes" : "no" } ?? ""
            ),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> DiaryEntry {
        let draft = try ViewingDraft(
            day: .some(values.parsed(.date) { try ViewingDraft.day($0, today: time.today) }),
            rating: .some(values.parsed(.rating, Rating.read)),
            note: values[.note],
            tags: values[.tags],
            isRewatch: Answer(rawValue: values[.rewatch])?.isYes
        )
        guard let id = viewing?.id else { return try await log.execute(movie.id, draft).get() }
        return try await edit.execute(id, draft).get()
    }

    func field(for error: any Error) -> Field? {
        if case .futureDate = error as? MoviesError { .date } else { nil }
    }
    func notice(for entry: DiaryEntry) -> String { "Logged \(entry.name)." }
}
