import CoreDomain
import Foundation

/// Where a service is, and the credentials that only it may see.
struct ServiceAddress: Sendable {
    let base: String
    let headers: [String: String]
    let query: [String: String]

    func request<Reply>(for endpoint: Endpoint<Reply>, limits: APIClient.Limits)
        throws(NetworkError) -> HTTPRequest
    {
        guard var parts = URLComponents(string: base.trimmed) else { throw .invalidAddress }
        var headers = headers
        if let user = parts.user {
            headers["Authorization"] =
                "Basic " + Data("\(user):\(parts.password ?? "")".utf8).base64EncodedString()
        }
        let path = endpoint.path.encoded
        let items = endpoint.query.merging(query) { own, _ in own }.sorted { $0.key < $1.key }
            .map { URLQueryItem(name: $0.percentEncoded, value: $1.percentEncoded) }
        if !items.isEmpty {
            parts.percentEncodedQueryItems = (parts.percentEncodedQueryItems ?? []) + items
        }
        if !path.isEmpty {
            parts.percentEncodedPath += (parts.path.hasSuffix("/") ? "" : "/") + path
        }
        return HTTPRequest(
            method: endpoint.method,
            url: try Self.checked(parts),
            headers: headers,
            timeout: limits.deadline,
            byteLimit: limits.bytes
        )
    }

    func redirecting(_ request: HTTPRequest, to location: String) throws(NetworkError)
        -> HTTPRequest
    {
        guard let target = URL(string: location, relativeTo: request.url)?.absoluteURL,
            var parts = URLComponents(url: target, resolvingAgainstBaseURL: false)
        else { throw .invalidAddress }
        var next = request
        let origin = request.url
        if target.scheme != origin.scheme || target.host != origin.host
            || target.port != origin.port
        {
            next.headers = [:]
            // A server that has moved often repeats the whole query, key and all.
            parts.percentEncodedQueryItems?.removeAll { query[$0.name] != nil }
        }
        next.url = try Self.checked(parts)
        return next
    }

    private static func checked(_ address: URLComponents) throws(NetworkError) -> URL {
        var parts = address
        (parts.user, parts.password) = (nil, nil)
        guard let scheme = parts.scheme?.lowercased(), ["http", "https"].contains(scheme),
            let host = parts.host?.lowercased(), !host.isEmpty, parts.port ?? 0 <= 65_535,
            let url = parts.url
        else { throw .invalidAddress }
        guard scheme == "https" || ["localhost", "127.0.0.1", "[::1]"].contains(host) else {
            throw .insecureAddress
        }
        return url
    }
}
