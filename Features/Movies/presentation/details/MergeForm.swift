import CorePresentation

/// Asks which other film this one is the same as.
struct MergeForm: Form {
    enum Field { case otherID }

    let movie: Movie
    let mergeMovies: MergeMoviesUseCase
    let title = "Merge"
    let fields = [FormField(Field.otherID, "Same as id", hint: "shown in that film's details")]

    var introduction: String {
        "If \(movie.name) is listed twice, this moves your entries to the other and keeps that."
    }

    func submit(_ values: FormValues<Field>) async throws -> History {
        guard let otherID = Int(values[.otherID]) else {
            throw FormProblem("Give the other film's id, a number.", at: Field.otherID)
        }
        try values.confirm("A merge cannot be undone.", at: .otherID)
        return try await mergeMovies.execute(movie.id, into: otherID).get()
    }

    func field(for error: any Error) -> Field? { .otherID }

    func notice(for history: History) -> String { history.mergeNotice }
}
