import CoreDomain

/// Asks the remote source within the server's limits, since going well past them can get the access disabled.
struct BankService: Sendable {
    static let requestsPerDay = 24
    /// How far back an account's first sync reaches.
    static let firstDays = 89
    /// Transactions post late, so each sync looks again at the last days of the one before.
    static let overlapDays = 5

    let remote: any AccountRemoteSource
    let local: Books
    let time: any TimeSource

    /// Everything that these links have not yet seen, and the day from which it was asked for.
    func download(
        for links: [BankLink],
        since: CalendarDay? = nil,
        only account: RemoteAccount.ID? = nil
    ) async throws -> (reply: BankReply, start: CalendarDay) {
        let first = time.today.adding(days: -Self.firstDays + 1)
        let needed =
            links.map { $0.syncedThrough?.adding(days: -Self.overlapDays) ?? first }.min() ?? first
        let start = min(since ?? needed, time.today)
        // Tomorrow has begun somewhere.
        return (
            try await ask(Self.windows(start...time.today.adding(days: 1)), only: account), start
        )
    }

    func balances() async throws -> BankReply { try await ask([nil], only: nil) }

    /// The server allows 90 days a request but may complain above 45, so the wide ones are kept for a long gap.
    static func windows(_ days: ClosedRange<CalendarDay>) -> [ClosedRange<CalendarDay>] {
        let (first, last) = (days.lowerBound.ordinal, days.upperBound.ordinal)
        let length = last - first < 8 * 45 ? 45 : 90
        return stride(from: first, through: last, by: length).map {
            CalendarDay(ordinal: $0)...CalendarDay(ordinal: min($0 + length - 1, last))
        }
    }

    private func ask(_ windows: [ClosedRange<CalendarDay>?], only account: RemoteAccount.ID?)
        async throws -> BankReply
    {
        guard try await remote.isConnected().get() else { throw AccountsError.bank(.notConnected) }
        guard windows.count <= Self.requestsPerDay else { throw AccountsError.bank(.tooFarBack) }
        let now = time.now.wall
        let made = try await local.read(\.bankRequests) {
            try $0.count(in: now + .seconds(-86_400)...now)
        }
        .get()
        guard made + windows.count <= Self.requestsPerDay else {
            throw AccountsError.bank(.tooManyRequests)
        }
        var reply = BankReply()
        for window in windows {
            reply.add(try await remote.fetch(window, only: account).get())
            try await local.writeWithoutUndo(\.bankRequests) { try $0.note(at: now) }.get()
        }
        return reply
    }
}
