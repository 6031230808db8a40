import CoreDomain

/// A search result, or a film's details.
///
/// Empty text, zero, `null` and an absent key all mean that the value is unknown.
struct TMDBMovieDTO: Decodable {
    /// A person or a genre.
    struct Named: Decodable {
        let name: String
        let job: String?
        /// An actor's place in the billing, from 0.
        let order: Int?
    }

    struct Credits: Decodable {
        let cast: [Lenient<Named>]?
        let crew: [Lenient<Named>]?
    }

    static let posterAddress = "https://image.tmdb.org/t/p/w500"

    /// Search results give genres by number only.
    private static let genresByID = [
        12: "Adventure",
        14: "Fantasy",
        16: "Animation",
        18: "Drama",
        27: "Horror",
        28: "Action",
        35: "Comedy",
        36: "History",
        37: "Western",
        53: "Thriller",
        80: "Crime",
        99: "Documentary",
        878: "Science Fiction",
        9648: "Mystery",
        10402: "Music",
        10749: "Romance",
        10751: "Family",
        10752: "War",
        10770: "TV Movie",
    ]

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

    /// This is `nil` for a film without any title.
    var facts: MovieFacts? {
        let originalTitle = originalTitle?.nonBlank
        guard let title = title?.nonBlank ?? originalTitle else { return nil }
        return MovieFacts(
            title: title,
            otherTitle: originalTitle == title ? nil : originalTitle,
            year: year,
            ids: ExternalIDs(imdb: ExternalIDs.validIMDbID(imdbId), tmdb: id),
            runtime: knownRuntime,
            directors: directors,
            cast: cast,
            genres: genreNames.map(Genre.standardName),
            overview: overview?.nonBlank,
            score: score,
            votes: score == nil ? nil : voteCount,
            poster: posterPath?.nonBlank.map { Self.posterAddress + $0 }
        )
    }

    private var year: Int? {
        guard let digits = releaseDate?.prefix("YYYY".count), let year = Int(digits) else {
            return nil
        }
        return MovieFacts.years.contains(year) ? year : nil
    }

    private var knownRuntime: Int? {
        guard let runtime, MovieFacts.runtimes.contains(runtime) else { return nil }
        return runtime
    }

    private var score: Double? {
        guard let voteAverage, voteAverage > 0, MovieFacts.scores.contains(voteAverage) else {
            return nil
        }
        return voteAverage
    }

    /// The job must match whole, or `Director of Photography` would count.
    private var directors: [String] {
        let crew = credits?.crew?.compactMap(\.value) ?? []
        return crew.filter { $0.job == "Director" }.map(\.name)
    }

    private var cast: [String] {
        let actors = credits?.cast?.compactMap(\.value) ?? []
        let inOrderOfBilling = actors.sorted { one, other in
            (one.order ?? .max) < (other.order ?? .max)
        }
        return inOrderOfBilling.map(\.name)
    }

    private var genreNames: [String] {
        if let genres {
            return genres.compactMap(\.value?.name)
        }
        return genreIds?.compactMap { Self.genresByID[$0] } ?? []
    }
}
