import CoreDomain
import CorePresentation

/// Rates a film, or removes its rating.
struct RatingForm: EditForm {
    enum Field { case rating }

    let original: History
    let rateMovie: RateMovieUseCase
    let title = "Rate"

    var introduction: String {
        guard let rating = original.rating else {
            return "\(original.movie.name) has no rating yet."
        }
        return "\(original.movie.name) has \(rating.text) now."
    }

    /// The field starts empty, so that a new rating can be typed without deleting the old one.
    func fields(showing history: History) -> [FormField<Field>] {
        [FormField(.rating, "Stars", hint: "0.5 to 5, or none")]
    }

    func save(
        _ values: FormValues<Field>,
        over seen: History
    ) async throws -> EditOutcome<History, History> {
        if values.changed(.rating) == nil {
            guard original.rating != nil else { return .saved(seen) }
            try values.confirm("With no stars, this removes the rating.", at: .rating)
        }
        let rating = try values.parsed(.rating, Rating.read)

        // `EditForm` finds a conflict by comparing fields, and this one never shows what is stored.
        if seen.rating != original.rating, seen.rating != rating {
            let change = seen.rating.map { "changed to \($0.text)" } ?? "removed"
            try values.confirm(
                "The rating was \(change) elsewhere while this form was open. "
                    + "Saving replaces that with what you typed.",
                at: .rating
            )
        }
        return try await rateMovie.execute(rating, seen: seen).get()
    }

    func notice(for history: History) -> String { history.ratingNotice }
}
