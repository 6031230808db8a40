import CoreDomain
import CorePresentation

/// Asks for every part of a filter. An empty field lets all films through.
struct MovieFilterForm: Form {
    enum Field { case director, actor, genre, firstYear, lastYear, minutes }

    let filter: MovieFilter
    let title = "Filter"

    var fields: [FormField<Field>] {
        [
            FormField(.director, "Director", text: filter.director ?? "", hint: "anyone"),
            FormField(.actor, "Actor", text: filter.actor ?? "", hint: "anyone"),
            FormField(.genre, "Genre", text: filter.genre ?? "", hint: "any"),
            FormField(.firstYear, "From year", text: filter.firstYear?.description ?? ""),
            FormField(.lastYear, "To year", text: filter.lastYear?.description ?? ""),
            FormField(.minutes, "Most minutes", text: filter.mostMinutes?.description ?? ""),
        ]
    }

    func submit(_ values: FormValues<Field>) throws -> MovieFilter {
        MovieFilter(
            scope: filter.scope,
            director: values[.director].nonBlank,
            actor: values[.actor].nonBlank,
            genre: values[.genre].nonBlank,
            firstYear: try values.number(.firstYear, in: MovieFacts.years),
            lastYear: try values.number(.lastYear, in: MovieFacts.years),
            mostMinutes: try values.number(.minutes, in: MovieFacts.runtimes)
        )
    }

    func suggestions(for field: Field, in values: FormValues<Field>) -> [String] {
        field == .genre ? Genre.common.starting(with: values[.genre]) : []
    }
}

extension Picker<MovieFilter> {
    /// Offers the filter with each of the common genres, and with none.
    init(genreFor filter: MovieFilter) {
        let genres: [String?] = [nil] + Genre.common
        let choices = genres.map { genre in
            var changed = filter
            changed.genre = genre
            return Choice(genre ?? "Any genre", answer: changed)
        }
        self.init("Genre", question: "Which genre?", choices: choices)
    }
}
