@testable import Movies

/// Has one poster.
struct FakePosterRepository: PosterRepository {
    static let address = "https://image.tmdb.org/t/p/w500/zorb.jpg"

    func imageFile(at address: String) -> Result<[UInt8]?, MoviesError> {
        .success(address == Self.address ? SamplePoster.file : nil)
    }
}
