import CorePresentation

/// Asks which other film this one is the same as.
struct MergeForm: Form {
    enum Field { case other }

    let movie: Movie
    let findMovie: MovieFinder
    let mergeMovies: MergeMoviesUseCase
    let title = "Merge"
    let fields = [FormField(Field.other, "Same as", hint: "the other film's id or title")]

    var introduction: String {
        "If \(movie.name) is listed twice, this moves your entries to the other and keeps that."
    }

    func submit(_ values: FormValues<Field>) async throws -> History {
        let other = try await findMovie(values[.other])
        return try await mergeMovies.execute(movie.id, into: other.id).get()
    }

    func field(for error: any Error) -> Field? { .other }

    func notice(for history: History) -> String { history.mergeNotice }
}
