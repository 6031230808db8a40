import CoreDomain
import CoreNetwork

/// Version 3 of TMDB's API.
struct TMDBService: Sendable {
    static let address = "https://api.themoviedb.org/3"
    private static let lastPage = 500

    let baseURL: String
    let transport: any HTTPTransport
    let time: any TimeSource

    /// Exact titles come first, which TMDB does not see to.
    func search(_ query: MovieQuery, page: Int, key: TMDBKey) async throws(MoviesError) -> Page<
        MovieFacts
    > {
        guard page <= Self.lastPage else { return Page(items: [], number: page, hasMore: false) }
        var items = ["query": query.text, "page": String(page)]
        items["primary_release_year"] = query.year.map { String($0) }
        let reply: TMDBPageDTO = try await get("search/movie", items, key: key).mapError(Self.error)
            .get()
        let films = reply.results.compactMap(\.value?.facts)
        func isExact(_ film: MovieFacts) -> Bool {
            TitleKeys.key(film.title) == TitleKeys.key(query.text)
        }
        return Page(
            items: films.filter(isExact) + films.filter { !isExact($0) },
            number: page,
            hasMore: !reply.results.isEmpty && page < min(reply.totalPages ?? 0, Self.lastPage)
        )
    }

    /// `nil` for a film that TMDB does not know by any of these ids, or no longer has.
    func details(_ ids: ExternalIDs, key: TMDBKey) async throws(MoviesError) -> MovieFacts? {
        do throws(NetworkError) {
            var id = ids.tmdb
            if id == nil, let imdb = ids.imdb {
                let found: TMDBFindDTO = try await get(
                    "find/\(imdb)",
                    ["external_source": "imdb_id"],
                    key: key
                ).get()
                id = found.movieResults?.first?.value?.id
            }
            guard let id else { return nil }
            let reply: TMDBMovieDTO = try await get(
                "movie/\(id)",
                ["append_to_response": "credits"],
                key: key
            ).get()
            return reply.id == id ? reply.facts : nil
        } catch {
            guard error == .status(404) else { throw Self.error(error) }
            return nil
        }
    }

    func verify(_ key: TMDBKey) async throws(MoviesError) {
        let reply: TMDBStatusDTO = try await get("authentication", [:], key: key).mapError(
            Self.error
        ).get()
        guard reply.success else { throw .wrongKey }
    }

    private func get<Reply: Decodable & Sendable>(
        _ path: URLPath,
        _ items: [String: String],
        key: TMDBKey
    ) async -> Result<Reply, NetworkError> {
        let client = APIClient(
            baseURL: baseURL,
            headers: key.isAPIKey ? [:] : ["Authorization": "Bearer \(key.secret)"],
            query: key.isAPIKey ? ["api_key": key.secret] : [:],
            limits: .init(deadline: .seconds(8), bytes: 5_000_000),
            transport: transport,
            time: time
        )
        return await client.send(.get(path, query: items, keys: .convertFromSnakeCase))
    }

    private static func error(_ error: NetworkError) -> MoviesError {
        switch error {
        case .status(401): .wrongKey
        case .status(429): .rateLimited
        case .unreachable: .offline
        default: .fault(error.fault(service: "TMDB"))
        }
    }
}
