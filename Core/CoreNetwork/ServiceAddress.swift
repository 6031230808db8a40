import CoreDomain
import Foundation

/// Where a service is, and the credentials that only it may see.
struct ServiceAddress: Sendable {
    /// Plain HTTP is allowed to these hosts alone, because it never leaves the machine.
    private static let localHosts = ["localhost", "127.0.0.1", "[::1]"]
    private static let highestPort = 65_535

    let base: String
    let headers: [String: String]
    let query: [String: String]

    /// The request that calls an endpoint of this service.
    func request<Reply>(
        for endpoint: Endpoint<Reply>,
        limits: APIClient.Limits
    ) throws(NetworkError) -> HTTPRequest {
        guard var components = URLComponents(string: base.trimmed) else { throw .invalidAddress }

        let items = encodedQueryItems(adding: endpoint.query)
        if !items.isEmpty {
            let itemsInBase = components.percentEncodedQueryItems ?? []
            components.percentEncodedQueryItems = itemsInBase + items
        }

        let path = endpoint.path.encoded
        if !path.isEmpty {
            let separator = components.path.hasSuffix("/") ? "" : "/"
            components.percentEncodedPath += separator + path
        }

        return HTTPRequest(
            method: endpoint.method,
            url: try Self.checkedURL(from: components),
            headers: headers(withLoginFrom: components),
            timeout: limits.deadline,
            byteLimit: limits.bytes
        )
    }

    /// The same request to another address, without the credentials if that is another origin.
    func redirecting(
        _ request: HTTPRequest,
        to location: String
    ) throws(NetworkError) -> HTTPRequest {
        guard let target = URL(string: location, relativeTo: request.url)?.absoluteURL,
            var components = URLComponents(url: target, resolvingAgainstBaseURL: false)
        else { throw .invalidAddress }

        var redirected = request
        if !Self.haveSameOrigin(target, request.url) {
            redirected.headers = [:]
            // A server that has moved often repeats the whole query, including the key.
            components.percentEncodedQueryItems?.removeAll { query[$0.name] != nil }
        }
        redirected.url = try Self.checkedURL(from: components)
        return redirected
    }

    /// The items are sorted, so that one call always has one address.
    private func encodedQueryItems(adding endpointQuery: [String: String]) -> [URLQueryItem] {
        let merged = endpointQuery.merging(query) { endpointValue, _ in endpointValue }
        return merged.sorted(by: <).map { name, value in
            URLQueryItem(name: name.percentEncoded, value: value.percentEncoded)
        }
    }

    /// Turns the `user:password@` of an address into Basic authentication.
    private func headers(withLoginFrom components: URLComponents) -> [String: String] {
        guard let user = components.user else { return headers }

        let login = "\(user):\(components.password ?? "")"
        var result = headers
        result["Authorization"] = "Basic " + Data(login.utf8).base64EncodedString()
        return result
    }

    private static func haveSameOrigin(_ first: URL, _ second: URL) -> Bool {
        first.scheme == second.scheme && first.host == second.host && first.port == second.port
    }

    /// The address without any login, if it is one that may be asked.
    private static func checkedURL(from address: URLComponents) throws(NetworkError) -> URL {
        var components = address
        components.user = nil
        components.password = nil

        let scheme = components.scheme?.lowercased()
        let host = components.host?.lowercased() ?? ""
        let hasValidPort = (components.port ?? 0) <= highestPort
        let isWebAddress = (scheme == "http" || scheme == "https") && !host.isEmpty && hasValidPort
        guard isWebAddress, let url = components.url else { throw .invalidAddress }
        guard scheme == "https" || localHosts.contains(host) else { throw .insecureAddress }
        return url
    }
}
