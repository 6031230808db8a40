import Foundation
import TestSupport

@testable import Poetry

/// A loopback PoetryDB with the real one's faults.
///
/// It sends errors under HTTP 200, reads terms as patterns and cuts them at `;` and `/`, gives
/// `linecount` in either type, and answers 503 when a reply would be large.
enum PoetryDBServer {
    static let noMatch = #"{"status": 404, "reason": "Not found"}"#

    private static let mostPoemsInReply = 3

    /// `override` gets each request's path, and may answer in the server's place.
    static func start(
        override: @escaping @Sendable (String) -> LoopbackServer.Reply? = { _ in nil }
    ) throws -> LoopbackServer {
        try LoopbackServer { request in
            do {
                return try override(request.path) ?? reply(to: request.path)
            } catch {
                return .text("<h1>Internal Server Error</h1>", status: 500)
            }
        }
    }

    static func adapter(
        for server: LoopbackServer,
        time: ManualClock = ManualClock(skipsSleeps: true)
    ) -> PoetryDBPoems {
        let client = PoetryDBClient(
            address: server.url,
            transport: LoopbackServer.transport,
            time: time
        )
        return PoetryDBPoems(client: client)
    }

    /// A path is `/author`, `/FIELDS/TERMS` or `/FIELDS/TERMS/OUTPUT`.
    private static func reply(to path: String) throws -> LoopbackServer.Reply {
        let parts = path.split(separator: "/")
        guard parts.count > 1 else {
            let authors = Set(Samples.records.compactMap(\.author)).sorted()
            return .text(try json(["authors": authors]))
        }

        let found = try records(fields: parts[0], terms: parts[1])
        guard !found.isEmpty else { return .text(noMatch) }

        switch parts.dropFirst(2).first {
        case nil:
            return try wholePoems(found)
        case "title":
            return .text(try json(found.map { ["title": $0.title] }))
        default:
            return .text(#"{"status": "405", "reason": "No such field"}"#)
        }
    }

    private static func records(fields: Substring, terms: Substring) throws -> [PoemDTO] {
        var found = Samples.records
        for (field, term) in zip(fields.split(separator: ","), terms.split(separator: ";")) {
            found = try found.filter { record in
                let text = field == "title" ? record.title : record.author
                return try matches(text ?? "", term: String(term))
            }
        }
        return found
    }

    private static func wholePoems(_ records: [PoemDTO]) throws -> LoopbackServer.Reply {
        guard records.count <= mostPoemsInReply else {
            return .text("<h1>Application error</h1>", status: 503)
        }

        let objects = try records.enumerated().map { index, record in
            let lineCount = index.isMultiple(of: 2) ? "1" : "\"1\""
            return "{\"linecount\": \(lineCount), \(try json(record).dropFirst())"
        }
        return .text("[\(objects.joined(separator: ","))]")
    }

    private static func matches(_ text: String, term: String) throws -> Bool {
        guard !term.hasSuffix(":abs") else { return text + ":abs" == term }

        let pattern = term.replacing("(", with: "\\(").replacing(")", with: "\\)")
        return text.contains(try Regex(pattern).ignoresCase())
    }

    private static func json(_ value: some Encodable) throws -> String {
        String(decoding: try JSONEncoder().encode(value), as: UTF8.self)
    }
}
