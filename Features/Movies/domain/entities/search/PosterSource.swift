/// Where a film's poster is to be had.
enum PosterSource: Equatable, Sendable {
    case address(String)
    /// TMDB has to be asked for the address first.
    case ids(ExternalIDs)

    /// Returns `nil` for a film that TMDB cannot be asked about.
    init?(of movie: Movie) {
        if let address = movie.poster, movie.isFromTMDB || !movie.ids.areKnownToTMDB {
            self = .address(address)
        } else if movie.ids.areKnownToTMDB {
            self = .ids(movie.ids)
        } else {
            return nil
        }
    }
}
