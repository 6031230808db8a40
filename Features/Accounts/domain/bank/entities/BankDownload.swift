import CoreDomain

/// The server's replies for a run of days, which it sends one window at a time.
struct BankDownload: Sendable {
    /// The reply to one request.
    struct Window: Sendable {
        let days: ClosedRange<CalendarDay>
        let reply: BankReply
    }

    /// The first day that was asked for.
    let start: CalendarDay
    /// The oldest comes first.
    let windows: [Window]

    /// What the server said, with each message once.
    var messages: [BankMessage] {
        windows.flatMap(\.reply.messages).distinct
    }

    /// Each account once, with its latest balance and the rows of all windows.
    var accounts: [RemoteAccount] {
        let parts = windows.flatMap(\.reply.accounts)
        // If the server changes version between two requests, its accounts come under two ids.
        // The earlier parts then count as missing, and the next sync asks for them again.
        let isVersion2 = parts.last?.id.isVersion2

        var accounts: [RemoteAccount] = []
        for part in parts where part.id.isVersion2 == isVersion2 {
            if let index = accounts.firstIndex(where: { $0.id == part.id }) {
                accounts[index] = Self.joining(accounts[index], part)
            } else {
                accounts.append(part)
            }
        }
        return accounts
    }

    /// This download, extended back by one that ends where it starts.
    func preceded(by earlier: BankDownload) -> BankDownload {
        BankDownload(start: earlier.start, windows: earlier.windows + windows)
    }

    /// A server may repeat a row in two windows.
    private static func joining(_ earlier: RemoteAccount, _ later: RemoteAccount) -> RemoteAccount {
        var knownIDs = Set(earlier.rows.map(\.bankID) + earlier.inexactRows.map(\.row.bankID))
        knownIDs.remove("")

        var joined = later
        joined.rows = earlier.rows + later.rows.filter { !knownIDs.contains($0.bankID) }
        joined.inexactRows =
            earlier.inexactRows + later.inexactRows.filter { !knownIDs.contains($0.row.bankID) }
        return joined
    }
}
