import CoreDomain
import Foundation
import Synchronization
import TestSupport

/// A SimpleFIN server on this machine. It starts with one account at each of two banks, both
/// under the same id.
final class FakeBank: Sendable {
    struct Row {
        let day: String
        let amount: String
        let id: String

        init(_ day: String, _ amount: String, id: String) {
            self.day = day
            self.amount = amount
            self.id = id
        }
    }

    struct Account {
        var bank: String
        var login: String
        var name = "Checking"
        var currency = "USD"
        var balance: String
        var rows: [Row] = []
    }

    /// What is wrong with one reply.
    struct Trouble {
        var status = 200
        var errors: [String] = []
        var errlist: [[String: String]] = []
        var absentLogins: [String] = []
        var loginsWithoutRows: [String] = []
    }

    struct State {
        var version = 1
        var north = Account(
            bank: "North",
            login: "CON-N",
            balance: "570",
            rows: [Row("2026-01-05", "100.00", id: "a"), Row("2026-03-10", "-30.00", id: "b")]
        )
        var south = Account(bank: "South", login: "CON-S", currency: "EUR", balance: "-5.00")
        /// These are listed before the other two.
        var moreAccounts: [Account] = []
        /// Each of the next replies takes one of these, and the later ones take `lastingTrouble`.
        var nextTroubles: [Trouble] = []
        var lastingTrouble = Trouble()
        var isClaimed = false
        var address = ""
    }

    private final class SharedState: Sendable {
        let mutex = Mutex(State())
    }

    static let password = "hunter22"

    private static let secondsPerDay = 86_400

    let server: LoopbackServer
    private let state = SharedState()

    init() throws {
        server = try LoopbackServer { [state] request in
            state.mutex.withLock { Self.reply(to: request, state: &$0) }
        }
        let address = server.url.replacing("//", with: "//me:\(Self.password)@") + "/simplefin"
        change { $0.address = address }
    }

    var token: String { Data("\(server.url)/claim/1".utf8).base64EncodedString() }

    /// How many requests for accounts have come.
    var requestCount: Int { server.requests.count { $0.method == "GET" } }

    /// The start and the end of each request for transactions. The end is not included.
    var windows: [String] {
        server.requests.compactMap(Self.seconds).map { seconds in
            let start = CalendarDay(ordinal: seconds.lowerBound / Self.secondsPerDay)
            let end = CalendarDay(ordinal: seconds.upperBound / Self.secondsPerDay)
            return "\(start) to \(end)"
        }
    }

    func change(_ body: (inout State) -> Void) {
        state.mutex.withLock { body(&$0) }
    }

    private static func seconds(in request: LoopbackServer.Request) -> Range<Int>? {
        guard let start = request.query("start-date").flatMap(Int.init),
            let end = request.query("end-date").flatMap(Int.init)
        else { return nil }
        return start..<end
    }

    private static func reply(
        to request: LoopbackServer.Request,
        state: inout State
    ) -> LoopbackServer.Reply {
        guard request.method == "GET" else {
            defer { state.isClaimed = true }
            return state.isClaimed ? .text("", status: 403) : .text(state.address + "\n")
        }
        let login = Data("me:\(password)".utf8).base64EncodedString()
        let isKnown = request.headers["authorization"] == "Basic \(login)"
        guard isKnown, request.path == "/simplefin/accounts" else { return .text("", status: 403) }

        let trouble =
            state.nextTroubles.isEmpty ? state.lastingTrouble : state.nextTroubles.removeFirst()
        let body = body(of: state, in: seconds(in: request), trouble: trouble)
        guard let data = try? JSONSerialization.data(withJSONObject: body) else { return .cut }
        return .text(String(decoding: data, as: UTF8.self), status: trouble.status)
    }

    private static func body(
        of state: State,
        in seconds: Range<Int>?,
        trouble: Trouble
    ) -> [String: Any] {
        let allAccounts = state.moreAccounts + [state.north, state.south]
        let present = allAccounts.filter { !trouble.absentLogins.contains($0.login) }
        let accounts = present.map { account in
            let hasRows = !trouble.loginsWithoutRows.contains(account.login)
            return json(for: account, in: hasRows ? seconds : nil, version: state.version)
        }
        guard state.version == 2 else { return ["errors": trouble.errors, "accounts": accounts] }

        let connections = allAccounts.map { account in
            ["conn_id": account.login, "name": account.bank, "org_id": "ORG-\(account.bank)"]
        }
        return ["errlist": trouble.errlist, "connections": connections, "accounts": accounts]
    }

    private static func json(
        for account: Account,
        in seconds: Range<Int>?,
        version: Int
    ) -> [String: Any] {
        var rows: [[String: Any]] = [["id": "p", "posted": 0, "amount": "-1.00", "pending": true]]
        for row in account.rows {
            let noon = (CalendarDay(row.day)?.ordinal ?? 0) * secondsPerDay + secondsPerDay / 2
            guard seconds?.contains(noon) == true else { continue }
            rows.append(
                [
                    "id": row.id, "posted": noon, "amount": row.amount,
                    "description": "Row \(row.id)",
                ]
            )
        }

        var json: [String: Any] = [
            "id": "1",
            "name": account.name,
            "currency": account.currency,
            "balance": account.balance,
            "transactions": rows,
        ]
        if version == 2 {
            json["conn_id"] = account.login
        } else {
            json["org"] = ["name": account.bank, "domain": "\(account.bank.lowercased()).example"]
        }
        return json
    }
}
