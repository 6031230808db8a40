import CorePresentation

extension Picker<MovieFilter> {
    /// Offers a film's directors, genres and actors, each as a filter for browsing.
    init(relatedTo movie: Movie) {
        let directors = movie.directors.map { name in
            Choice("Directed by \(name)", answer: MovieFilter(director: name))
        }
        let genres = movie.genres.map { name in Choice(name, answer: MovieFilter(genre: name)) }
        let actors = movie.cast.map { name in
            Choice("With \(name)", answer: MovieFilter(actor: name))
        }
        self.init("Other films", question: "Which films?", choices: directors + genres + actors)
    }
}

extension Movie {
    var hasPeopleOrGenres: Bool {
        !(facts.directors.isEmpty && facts.cast.isEmpty && facts.genres.isEmpty)
    }
}
