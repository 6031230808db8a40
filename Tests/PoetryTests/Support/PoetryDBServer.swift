import Foundation
import TestSupport

@testable import Poetry

/// A loopback PoetryDB with the real one's faults: errors under HTTP 200, terms read as patterns and cut at `;` and
/// `/`, `linecount` of either type, and 503 for an answer of more than three poems.
enum PoetryDBServer {
    /// `interfere` may answer a request in the server's place.
    static func start(
        interfere: @escaping @Sendable (String) -> LoopbackServer.Reply? = { _ in nil }
    ) throws
        -> LoopbackServer
    {
        try LoopbackServer { request in
            do { return try interfere(request.path) ?? answer(request.path) } catch {
                return .text("<h1>Internal Server Error</h1>", status: 500)
            }
        }
    }

    static func adapter(for server: LoopbackServer, time: ManualClock = .init(skipsSleeps: true))
        -> PoetryDBPoems
    {
        PoetryDBPoems(address: server.url, transport: LoopbackServer.transport, time: time)
    }

    private static func answer(_ path: String) throws -> LoopbackServer.Reply {
        let parts = path.split(separator: "/").map(String.init)
        guard parts.count > 1 else {
            return .text(try json(["authors": Set(Samples.records.compactMap(\.author)).sorted()]))
        }
        var found = Samples.records
        for (field, term) in zip(parts[0].split(separator: ","), parts[1].split(separator: ";")) {
            found = try found.filter {
                try matches((field == "title" ? $0.title : $0.author) ?? "", String(term))
            }
        }
        if found.isEmpty { return .text(#"{"status": 404, "reason": "Not found"}"#) }
        if parts.count > 2 {
            guard parts[2] == "title" else {
                return .text(#"{"status": "405", "reason": "No such field"}"#)
            }
            return .text(try json(found.map { ["title": $0.title] }))
        }
        guard found.count <= 3 else { return .text("<h1>Application error</h1>", status: 503) }
        let records = try zip(found, ["1", "\"1\"", "1"]).map {
            "{\"linecount\": \($1), " + (try json($0).dropFirst())
        }
        return .text("[\(records.joined(separator: ","))]")
    }

    private static func matches(_ field: String, _ term: String) throws -> Bool {
        if term.hasSuffix(":abs") { return field == term.dropLast(4) }
        return field.contains(
            try Regex(term.replacing("(", with: "\\(").replacing(")", with: "\\)")).ignoresCase()
        )
    }

    private static func json(_ value: some Encodable) throws -> String {
        String(decoding: try JSONEncoder().encode(value), as: UTF8.self)
    }
}
