import CoreDomain
import CoreNetwork

/// A search result, or a film's details. Empty text, zero, `null` and an absent key all mean unknown.
struct TMDBMovieDTO: Decodable {
    struct Named: Decodable {
        let name: String
        let job: String?
        let order: Int?
    }

    struct Credits: Decodable {
        let cast: [Lenient<Named>]?
        let crew: [Lenient<Named>]?
    }

    let id: Int
    let title: String?
    let originalTitle: String?
    let releaseDate: String?
    let imdbId: String?
    let runtime: Int?
    let overview: String?
    let posterPath: String?
    let voteAverage: Double?
    let voteCount: Int?
    let genreIds: [Int]?
    let genres: [Lenient<Named>]?
    let credits: Credits?

    var facts: MovieFacts? {
        guard let name = title?.nonBlank ?? originalTitle?.nonBlank else { return nil }
        let cast = (credits?.cast ?? []).compactMap(\.value).sorted {
            $0.order ?? .max < $1.order ?? .max
        }
        let genres =
            genres?.compactMap(\.value?.name) ?? genreIds?.compactMap { Self.genreNames[$0] } ?? []
        let score = voteAverage.flatMap { $0 > 0 && $0 <= 10 ? $0 : nil }
        return MovieFacts(
            title: name,
            otherTitle: originalTitle == name ? nil : originalTitle?.nonBlank,
            year: releaseDate.flatMap { Int($0.prefix(4)) },
            ids: ExternalIDs(imdb: ExternalIDs.imdb(imdbId), tmdb: id),
            runtime: runtime.flatMap { MovieFacts.runtimes.contains($0) ? $0 : nil },
            directors: (credits?.crew ?? []).compactMap(\.value).filter { $0.job == "Director" }
                .map(\.name),
            cast: cast.prefix(20).map(\.name),
            genres: genres.map(Genre.name),
            overview: overview?.nonBlank,
            score: score,
            votes: score == nil ? nil : voteCount,
            poster: posterPath?.nonBlank.map { "https://image.tmdb.org/t/p/w500\($0)" }
        )
    }

    /// Search results give genres by number only.
    private static let genreNames = [
        12: "Adventure", 14: "Fantasy", 16: "Animation", 18: "Drama", 27: "Horror", 28: "Action",
        35: "Comedy",
        36: "History", 37: "Western", 53: "Thriller", 80: "Crime", 99: "Documentary",
        878: "Science Fiction",
        9648: "Mystery", 10402: "Music", 10749: "Romance", 10751: "Family", 10752: "War",
        10770: "TV Movie",
    ]
}
