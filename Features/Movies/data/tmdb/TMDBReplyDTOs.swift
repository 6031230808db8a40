import CoreNetwork

struct TMDBPageDTO: Decodable {
    let results: [Lenient<TMDBMovieDTO>]
    let totalPages: Int?
}

struct TMDBFindDTO: Decodable {
    let movieResults: [Lenient<TMDBMovieDTO>]?
}

struct TMDBStatusDTO: Decodable {
    let success: Bool
}
