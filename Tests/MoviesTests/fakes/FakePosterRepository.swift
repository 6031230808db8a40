@testable import Movies

/// Has one poster.
struct FakePosterRepository: PosterRepository {
    static let address = "https://image.tmdb.org/t/p/w500/zorb.jpg"
    static let tmdbID = 7

    func imageFile(at address: String) -> Result<[UInt8]?, MoviesError> {
        .success(address == Self.address ? SamplePoster.file : nil)
    }

    func imageFile(ofFilm ids: ExternalIDs, key: TMDBKey) -> Result<[UInt8]?, MoviesError> {
        .success(ids.tmdb == Self.tmdbID ? SamplePoster.file : nil)
    }
}
