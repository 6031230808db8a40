/// What one source says about a film.
///
///     MovieFacts(title: "Alien", year: 1979, directors: ["Ridley Scott"])
struct MovieFacts: Hashable, Sendable {
    /// A number outside this range is a mistake and not a year.
    static let years = 1800...2200
    /// In minutes. The longest experimental films run for weeks.
    static let runtimes = 1...100_000
    /// In bytes. Longer text is a misread row and not a title.
    static let longestTitle = 2000
    /// IMDb and TMDB both score a film out of 10.
    static let scores = 0.0...10.0

    var title: String
    /// The original title, or the one that another source uses.
    var otherTitle: String?
    var year: Int?
    var ids = ExternalIDs()
    /// In minutes.
    var runtime: Int?
    var directors: [String] = []
    var cast: [String] = []
    var genres: [String] = []
    var overview: String?
    /// The public's rating, out of 10.
    var score: Double?
    var votes: Int?
    var poster: String?

    var titles: [String] {
        [title, otherTitle].compactMap(\.self)
    }

    /// Whether an id stands in for a title that no source has given yet.
    var isUntitled: Bool {
        ids.standInTitles.contains(title)
    }

    /// Only the facts that name the film.
    var identity: MovieFacts {
        MovieFacts(title: title, otherTitle: otherTitle, year: year, ids: ids)
    }

    /// Only the title and the year, which namesakes have in common.
    var titleAndYear: MovieFacts {
        MovieFacts(title: title, year: year)
    }

    /// Returns the facts with newer ones laid over them. The title, year and ids only have their
    /// gaps filled, so that the user's entries never come to be about a film of another name.
    func updated(with new: MovieFacts) -> MovieFacts {
        let named = isUntitled && !new.isUntitled ? new : self
        let newTitles = new.isUntitled ? [] : new.titles
        return MovieFacts(
            title: named.title,
            otherTitle: named.otherTitle ?? newTitles.first(where: named.differsFromTitle),
            year: year ?? new.year,
            ids: ids.joined(with: new.ids),
            runtime: new.runtime ?? runtime,
            directors: new.directors.isEmpty ? directors : new.directors,
            cast: new.cast.isEmpty ? cast : new.cast,
            genres: new.genres.isEmpty ? genres : new.genres,
            overview: new.overview ?? overview,
            score: new.score ?? score,
            votes: new.votes ?? votes,
            poster: new.poster ?? poster
        )
    }

    /// `Wall-E` is only another spelling of `WALL·E`, and is not worth keeping as a second title.
    private func differsFromTitle(_ other: String) -> Bool {
        other != title && Self.lettersAndDigits(of: other) != Self.lettersAndDigits(of: title)
    }

    private static func lettersAndDigits(of text: String) -> String {
        text.lowercased().filter { character in character.isLetter || character.isNumber }
    }
}
