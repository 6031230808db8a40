import CoreDomain

/// Turns an image file into pixels.
protocol ImageDecoder: Sendable {
    /// Whether it can be used on this system, and its pixels could be shown.
    var isAvailable: Bool { get }

    func bitmap(from file: [UInt8]) async -> Result<Bitmap, MoviesError>
}
