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
    let service: TMDBService
    let transport: any HTTPTransport
    let database: MoviesDatabase
    /// In bytes. This holds over a thousand posters.
    var cacheLimit = 30_000_000

    func imageFile(at address: String) async -> Result<[UInt8]?, MoviesError> {
        guard let name = Self.fileName(in: address) else { return .success(nil) }
        return await cachedImage(named: name) { try await fetch(name) }
    }

    /// The rest of TMDB's answer is dropped, so that moving through a list changes no film.
    func imageFile(ofFilm ids: ExternalIDs, key: TMDBKey) async -> Result<[UInt8]?, MoviesError> {
        await cachedImage(named: "film \(ids.standInTitle ?? "")") {
            let address = try await service.details(ids, key: key)?.poster
            guard let name = address.flatMap(Self.fileName(in:)) else { return nil }
            return try await fetch(name)
        }
    }

    /// A catalogue file can name a poster anywhere, and only TMDB's are fetched.
    private static func fileName(in address: String) -> String? {
        let prefix = TMDBMovieDTO.posterAddress + "/"
        return address.hasPrefix(prefix) ? String(address.dropFirst(prefix.count)) : nil
    }

    /// That there is no poster is cached too, as an empty file.
    private func cachedImage(
        named name: String,
        fetch: () async throws -> Data?
    ) async -> Result<[UInt8]?, MoviesError> {
        await .catching {
            let cached = try await database.read { try PosterCache($0).image(named: name) }.get()
            if let cached {
                return cached.isEmpty ? nil : Array(cached)
            }
            let image = try await fetch()

            // If the cache is locked or full, the poster still shows and is fetched again next time.
            _ = await database.write(patience: Self.longestWaitForLock) { connection in
                let cache = PosterCache(connection)
                try cache.save(image ?? Data(), named: name, at: database.time.now.wall)
                try cache.shrink(to: cacheLimit)
            }
            return image.map(Array.init)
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
