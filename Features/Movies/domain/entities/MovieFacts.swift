/// What one source says about a film.
struct MovieFacts: Hashable, Sendable {
    static let years = 1800...2200
    static let runtimes = 1...100_000
    /// In bytes.
    static let longestTitle = 2000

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

    /// Only what names the film.
    var identity: MovieFacts {
        MovieFacts(title: title, otherTitle: otherTitle, year: year, ids: ids)
    }

    /// Newer facts win, except those that name the film: the user's entries must not change under them.
    func updated(with new: MovieFacts) -> MovieFacts {
        func letters(_ text: String) -> String {
            text.lowercased().filter { $0.isLetter || $0.isNumber }
        }
        let otherTitle =
            otherTitle
            ?? [new.title, new.otherTitle].compactMap(\.self).first {
                $0 != title && letters($0) != letters(title)
            }
        return MovieFacts(
            title: title,
            otherTitle: otherTitle,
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
}
