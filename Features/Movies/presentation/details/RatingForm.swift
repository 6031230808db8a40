import CorePresentation

struct RatingForm: Form {
    enum Field { case rating }

    let history: History
    let rate: RateMovieUseCase
    let title = "Rate"
    let fields = [FormField(Field.rating, "Stars", hint: "0.5 to 5, or none")]

    var introduction: String {
        history.movie.name
            + (history.rating.map { " has \($0.text) now." } ?? " has no rating yet.")
    }

    func submit(_ values: FormValues<Field>) async throws -> History {
        if values[.rating].isEmpty, history.rating != nil {
            try values.confirm("With no stars, this removes the rating.", at: .rating)
        }
        return try await rate.execute(history.movie.id, values.parsed(.rating, Rating.read)).get()
    }

    func notice(for history: History) -> String { history.ratingNotice }
}
