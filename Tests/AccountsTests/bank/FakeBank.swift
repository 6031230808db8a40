import CoreDomain
import Foundation
import Synchronization
import TestSupport

/// A SimpleFIN server on this machine, with one account of each of two banks under the same id.
final class FakeBank: Sendable {
    struct State {
        /// Each is a day, an amount in whole dollars and an id.
        var rows = [("2026-01-05", 100, "a"), ("2026-03-10", -30, "b")]
        var balance = 570
        var errors: [String] = []
        var status = 200
        var isClaimed = false
        var address = ""
    }

    private final class Box: Sendable {
        let state = Mutex(State())
    }

    let server: LoopbackServer
    private let box = Box()

    init() throws {
        server = try LoopbackServer { [box] request in
            box.state.withLock { Self.reply(to: request, &$0) }
        }
        change { $0.address = server.url.replacing("//", with: "//me:hunter22@") + "/simplefin" }
    }

    var token: String { Data("\(server.url)/claim/1".utf8).base64EncodedString() }

    /// The days that each request for transactions covered.
    var windows: [String] {
        server.requests.compactMap { request in
            let days = ["start-date", "end-date"].compactMap { request.query($0).flatMap(Int.init) }
            return days.isEmpty
                ? nil
                : days.map { "\(CalendarDay(ordinal: $0 / 86_400))" }.joined(separator: " to ")
        }
    }

    func change(_ body: (inout State) -> Void) { box.state.withLock { body(&$0) } }

    private static func reply(to request: LoopbackServer.Request, _ state: inout State)
        -> LoopbackServer.Reply
    {
        guard request.method == "GET" else {
            defer { state.isClaimed = true }
            return state.isClaimed ? .text("", status: 403) : .text(state.address + "\n")
        }
        let isKnown =
            request.headers["authorization"] == "Basic "
            + Data("me:hunter22".utf8).base64EncodedString()
        guard isKnown, request.path == "/simplefin/accounts" else { return .text("", status: 403) }
        let (start, end) = (
            Int(request.query("start-date") ?? "") ?? 0, Int(request.query("end-date") ?? "") ?? 0
        )
        let rows = state.rows.compactMap { day, amount, id in
            let posted = (CalendarDay(day)?.ordinal ?? 0) * 86_400 + 43_200
            let row =
                #"{"id": "\#(id)", "posted": \#(posted), "amount": "\#(amount).00", "description": "Row \#(id)"}"#
            return (start..<end).contains(posted) ? row : nil
        }
        let pending = #"{"id": "p", "posted": 0, "amount": "-1.00", "pending": true}"#
        return .text(
            """
            {"errors": [\(state.errors.map { "\"\($0)\"" }.joined(separator: ","))], "accounts": [
              {"org": {"name": "North"}, "id": "1", "name": "Checking", "currency": "USD", "balance": "\(state.balance)",
               "transactions": [\((rows + [pending]).joined(separator: ","))]},
              {"org": {"name": "South"}, "id": "1", "name": "Checking", "currency": "EUR", "balance": "-5.00"}]}
            """,
            status: state.status
        )
    }
}
