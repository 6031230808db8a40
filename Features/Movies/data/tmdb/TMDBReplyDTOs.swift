import CoreDomain

/// The reply to `search/movie`.
struct TMDBPageDTO: Decodable {
    let results: [Lenient<TMDBMovieDTO>]
    let totalPages: Int?
}

/// The reply to `find`, which turns an IMDb id into TMDB's.
struct TMDBFindDTO: Decodable {
    let movieResults: [Lenient<TMDBMovieDTO>]?
}

/// The reply to `authentication`.
struct TMDBStatusDTO: Decodable {
    let success: Bool
}
