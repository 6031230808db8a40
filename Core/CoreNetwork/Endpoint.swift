import Foundation

/// One operation of a web service, and how to read its reply.
///
///     extension Endpoint where Reply == SearchDTO {
///         static func search(_ title: String) -> Endpoint {
///             .get("search/movie", query: ["query": title], keys: .convertFromSnakeCase)
///         }
///     }
public struct Endpoint<Reply: Sendable>: Sendable {
    let method: HTTPMethod
    let path: URLPath
    let query: [String: String]
    let decode: @Sendable (Data) throws -> Reply

    /// `path` is added to the client's base address. Whatever `decode` throws becomes
    /// `NetworkError.unreadable`.
    public init(
        _ method: HTTPMethod,
        _ path: URLPath,
        query: [String: String] = [:],
        decode: @escaping @Sendable (Data) throws -> Reply
    ) {
        self.method = method
        self.path = path
        self.query = query
        self.decode = decode
    }
}

extension Endpoint where Reply: Decodable {
    /// A GET whose reply is JSON.
    public static func get(
        _ path: URLPath,
        query: [String: String] = [:],
        keys: JSONDecoder.KeyDecodingStrategy = .useDefaultKeys
    ) -> Endpoint {
        Endpoint(.get, path, query: query) { body in
            let decoder = JSONDecoder()
            decoder.keyDecodingStrategy = keys
            return try decoder.decode(Reply.self, from: body)
        }
    }
}
