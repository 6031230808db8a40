import CoreDomain
import CoreNetwork

/// Calls version 3 of TMDB's API. `APIClient` retries after a 429 or a server's error.
struct TMDBService: Sendable {
    static let address = "https://api.themoviedb.org/3"
    /// Someone is waiting at the search field, and the largest real reply is far smaller.
    private static let limits = APIClient.Limits(deadline: .seconds(8), bytes: 5_000_000)

    let baseURL: String
    let transport: any HTTPTransport
    let time: any TimeSource

    func search(
        _ query: MovieQuery,
        page: Int,
        key: TMDBKey
    ) async throws(MoviesError) -> FetchedPage<MovieFacts> {
        guard page <= TMDBRules.lastPage else {
            return FetchedPage(page: Page(items: [], number: page, hasMore: false))
        }
        var parameters = ["query": query.text, "page": String(page)]
        parameters["primary_release_year"] = query.year.map { String($0) }

        let reply: TMDBPageDTO
        do {
            reply = try await get("search/movie", parameters, key: key)
        } catch {
            throw Self.moviesError(for: error)
        }

        // One odd row costs only itself, but a page of them must not pass for "no film matches".
        let films = reply.results.compactMap(\.value?.facts)
        guard !films.isEmpty || reply.results.isEmpty else {
            throw Self.moviesError(for: .unreadable)
        }
        return FetchedPage(
            page: Page(items: films, number: page, hasMore: Self.hasPage(after: page, in: reply)),
            unreadableCount: reply.results.count - films.count
        )
    }

    /// Returns `nil` for a film that TMDB does not know by any of these ids, or no longer has.
    func details(_ ids: ExternalIDs, key: TMDBKey) async throws(MoviesError) -> MovieFacts? {
        do throws(NetworkError) {
            guard let id = try await tmdbID(for: ids, key: key) else { return nil }
            let parameters = ["append_to_response": "credits"]
            let reply: TMDBMovieDTO = try await get("movie/\(id)", parameters, key: key)
            guard reply.id == id, let facts = reply.facts else { throw .unreadable }
            return facts
        } catch {
            guard error == .status(404) else { throw Self.moviesError(for: error) }
            return nil
        }
    }

    func verify(_ key: TMDBKey) async throws(MoviesError) {
        let reply: TMDBStatusDTO
        do {
            reply = try await get("authentication", [:], key: key)
        } catch {
            throw Self.moviesError(for: error)
        }
        guard reply.success else { throw .wrongKey }
    }

    private func tmdbID(for ids: ExternalIDs, key: TMDBKey) async throws(NetworkError) -> Int? {
        guard ids.tmdb == nil, let imdb = ids.imdb else { return ids.tmdb }
        let parameters = ["external_source": "imdb_id"]
        let reply: TMDBFindDTO = try await get("find/\(imdb)", parameters, key: key)
        return reply.movieResults?.compactMap(\.value).first?.id
    }

    private func get<Reply: Decodable & Sendable>(
        _ path: URLPath,
        _ parameters: [String: String],
        key: TMDBKey
    ) async throws(NetworkError) -> Reply {
        let client = APIClient(
            baseURL: baseURL,
            headers: key.isAPIKey ? [:] : ["Authorization": "Bearer \(key.secret)"],
            query: key.isAPIKey ? ["api_key": key.secret] : [:],
            limits: Self.limits,
            transport: transport,
            time: time
        )
        let result: Result<Reply, NetworkError> = await client.send(
            .get(path, query: parameters, keys: .convertFromSnakeCase)
        )
        return try result.get()
    }

    private static func hasPage(after page: Int, in reply: TMDBPageDTO) -> Bool {
        guard !reply.results.isEmpty, page < TMDBRules.lastPage else { return false }
        guard let totalPages = reply.totalPages else {
            return reply.results.count >= SearchPage.size
        }
        return page < totalPages
    }

    private static func moviesError(for error: NetworkError) -> MoviesError {
        switch error {
        case .status(401): .wrongKey
        case .status(429): .rateLimited
        case .unreachable where error.isOffline: .offline
        default: .fault(error.fault(service: "TMDB"))
        }
    }
}
