import CorePresentation

/// Gives several films one rating, or removes theirs.
struct RateAllForm: Form {
    enum Field { case rating }

    let movies: [Movie]
    let rateMovie: RateMovieUseCase
    let title = "Rate"
    let fields = [FormField(Field.rating, "Stars", hint: "0.5 to 5, or none")]

    var introduction: String { "One rating for \(movies.name)." }

    func submit(_ values: FormValues<Field>) async throws -> MoviesAction {
        if values[.rating].isEmpty {
            try values.confirm("With no stars, this removes their ratings.", at: .rating)
        }
        let rating = try values.parsed(.rating, Rating.read)
        _ = try await rateMovie.execute(movies.map(\.id), rating).get()
        return .rated(movies, rating)
    }

    func notice(for action: MoviesAction) -> String { action.notice }
}
