import CoreDomain
import CoreNetwork
import Foundation

/// Gives a poster from the cache, or else fetches it from TMDB and caches it.
struct CachedPosterRepository: PosterRepository {
    static let address = "https://image.tmdb.org/t/p"
    /// At 185 pixels wide, a poster has more than a terminal can show and takes about 18 kB.
    private static let size = "w185"
    private static let limits = APIClient.Limits(deadline: .seconds(8), bytes: 2_000_000)
    /// A key that needs the database must not wait behind a poster that waits for a lock.
    private static let longestWaitForLock = Duration.milliseconds(20)

    let baseURL: String
    let transport: any HTTPTransport
    let database: MoviesDatabase
    /// In bytes. This holds over a thousand posters.
    var cacheLimit = 30_000_000

    func imageFile(at address: String) async -> Result<[UInt8]?, MoviesError> {
        // A catalogue file can name a poster anywhere, and only TMDB's are fetched.
        let prefix = TMDBMovieDTO.posterAddress + "/"
        guard address.hasPrefix(prefix) else { return .success(nil) }
        let name = String(address.dropFirst(prefix.count))

        return await .catching {
            if let cached = try await database.read({ try PosterCache($0).image(named: name) })
                .get()
            {
                return Array(cached)
            }
            guard let image = try await fetch(name) else { return nil }

            // If the cache is locked or full, the poster still shows and is fetched again next time.
            _ = await database.write(patience: Self.longestWaitForLock) { connection in
                let cache = PosterCache(connection)
                try cache.save(image, named: name, at: database.time.now.wall)
                try cache.shrink(to: cacheLimit)
            }
            return Array(image)
        }
    }

    /// Returns `nil` for a poster that TMDB no longer has.
    private func fetch(_ name: String) async throws(Fault) -> Data? {
        let client = APIClient(
            baseURL: baseURL,
            limits: Self.limits,
            transport: transport,
            time: database.time
        )
        let endpoint = Endpoint<Data>(.get, "\(Self.size)/\(name)") { body in
            guard Self.isImage(body) else { throw NetworkError.unreadable }
            return body
        }
        switch await client.send(endpoint) {
        case .success(let image):
            return image
        case .failure(.status(404)):
            return nil
        case .failure(let error):
            throw error.fault(service: "TMDB")
        }
    }

    /// A hotel's sign-in page must not be cached, nor handed to a program that reads many formats.
    private static func isImage(_ body: Data) -> Bool {
        let jpegStart: [UInt8] = [0xFF, 0xD8, 0xFF]
        let pngStart: [UInt8] = [0x89, 0x50, 0x4E, 0x47]
        return body.starts(with: jpegStart) || body.starts(with: pngStart)
    }
}
