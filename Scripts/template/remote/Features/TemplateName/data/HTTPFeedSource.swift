import CoreNetwork

/// Fetches the feed over HTTP.
struct HTTPFeedSource: FeedSource {
    /// This is `nil` when no server is set.
    let client: APIClient?

    func fetch() async -> Result<[String], TemplateNameError> {
        guard let client else { return .failure(.noServer) }

        switch await client.send(.feed) {
        case .success(let published):
            return .success(published.map(\.text))
        case .failure(let error):
            return .failure(.fault(error.fault(service: "The feed's server")))
        }
    }
}
