import CoreDomain
import CorePresentation

/// Enters a film that no catalogue has.
struct AddMovieForm: Form {
    enum Field { case title, year, director }

    /// What the user searched for, if anything.
    let searched: String
    let addMovie: AddMovieUseCase
    let title = "Add a film"

    var fields: [FormField<Field>] {
        // Text that is no query, such as an empty field, simply fills nothing in.
        let query = try? MovieQuery(searched)
        return [
            FormField(.title, "Title", text: query?.text ?? ""),
            FormField(.year, "Year", text: query?.year?.description ?? ""),
            FormField(.director, "Director"),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> AddMovieUseCase.Outcome {
        let year = try values.number(.year, in: MovieFacts.years)
        let director = values[.director]
        return try await addMovie.execute(title: values[.title], year: year, director: director)
            .get()
    }

    func field(for error: any Error) -> Field? { .title }

    func notice(for outcome: AddMovieUseCase.Outcome) -> String { outcome.notice }
}

extension AddMovieUseCase.Outcome {
    var notice: String {
        isNew
            ? "Added \(movie.name), id \(movie.id)."
            : "The catalogue has \(movie.name) already, id \(movie.id)."
    }
}
