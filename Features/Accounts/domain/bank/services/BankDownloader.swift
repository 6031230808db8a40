import CoreDomain

/// Asks the server, and counts each request before it is sent, whatever then becomes of it.
///
///     let download = try await downloader.download(march1...march14)
struct BankDownloader: Sendable {
    let remote: any AccountRemoteSource
    let books: Books
    let time: any TimeSource

    /// Stops at the first request that fails.
    func download(
        _ days: ClosedRange<CalendarDay>,
        only accountID: String? = nil
    ) async throws -> BankDownload {
        let ranges = SyncSchedule.windows(covering: days)

        var windows: [BankDownload.Window] = []
        for range in ranges {
            try await spendRequest(ofPlanned: ranges.count - windows.count)
            let reply = try await remote.fetch(range, only: accountID).get()
            windows.append(BankDownload.Window(days: range, reply: reply))
        }
        return BankDownload(start: days.lowerBound, windows: windows)
    }

    /// The accounts without their rows.
    func balances() async throws -> BankReply {
        try await spendRequest(ofPlanned: 1)
        return try await remote.fetch(nil, only: nil).get()
    }

    /// Checking and counting share one transaction, so two processes cannot both take the last
    /// request of the day.
    private func spendRequest(ofPlanned planned: Int) async throws {
        guard try await remote.isConnected().get() else { throw AccountsError.bank(.notConnected) }

        try await books.writeWithoutUndo(\.bankRequests) { requests in
            try RequestAllowance(log: requests, now: time.now.wall).spendOne(ofPlanned: planned)
        }.get()
    }
}
