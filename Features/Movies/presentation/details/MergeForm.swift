import CorePresentation

struct MergeForm: Form {
    enum Field { case other }

    let movie: Movie
    let merge: MergeMoviesUseCase
    let title = "Merge"
    let fields = [FormField(Field.other, "Same as id", hint: "shown in that film's details")]

    var introduction: String {
        "If \(movie.name) is listed twice, this moves your entries to the other and keeps that."
    }

    func submit(_ values: FormValues<Field>) async throws -> History {
        guard let other = Int(values[.other]) else {
            throw FormProblem("Give the other film's id, a number.", at: Field.other)
        }
        try values.confirm("A merge cannot be undone.", at: .other)
        return try await merge.execute(movie.id, into: other).get()
    }

    func field(for error: any Error) -> Field? { .other }
    func notice(for history: History) -> String { history.mergeNotice }
}
