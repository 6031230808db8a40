import CoreDomain

@testable import Movies

/// Knows the sample poster, and no other image.
struct FakeImageDecoder: ImageDecoder {
    var isAvailable = true

    func bitmap(from file: [UInt8]) -> Result<Bitmap, MoviesError> {
        guard file == SamplePoster.file, let bitmap = SamplePoster.bitmap else {
            return .failure(.fault(Fault("That is no image.", remedy: "Give another.")))
        }
        return .success(bitmap)
    }
}
