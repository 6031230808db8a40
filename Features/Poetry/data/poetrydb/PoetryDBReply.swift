import CoreDomain

/// A reply from PoetryDB, which sends its errors with HTTP status 200 too.
///
///     {"status": 404, "reason": "Not found"}
enum PoetryDBReply<Content: Decodable & Sendable>: Decodable, Sendable {
    case content(Content)
    case refusal(PoetryDBRefusal)

    init(from decoder: any Decoder) throws {
        if let content = try Lenient<Content>(from: decoder).value {
            self = .content(content)
        } else {
            self = .refusal(try PoetryDBRefusal(from: decoder))
        }
    }
}

/// An error in the body of a reply.
struct PoetryDBRefusal: Decodable, Sendable {
    /// The service's own reasons are shorter. A longer one would crowd out the rest of a report.
    private static let longestReasonShown = 80

    let reason: String
    /// This is the number 404 when nothing matched, and a string for every other error.
    let status: Lenient<Int>?

    var isNoMatch: Bool { status?.value == 404 }

    var fault: Fault {
        let ellipsis = reason.count > Self.longestReasonShown ? "…" : ""
        let shown = reason.prefix(Self.longestReasonShown) + ellipsis
        return Fault("PoetryDB answered “\(shown)”.", remedy: "Try again later.")
    }
}
