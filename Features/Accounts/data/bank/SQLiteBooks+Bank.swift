import CoreDatabase
import CoreDomain

extension SQLiteBooks {
    func bankLinks() throws -> [BankLink] {
        try connection.rows(
            "SELECT * FROM bank_links LEFT JOIN bank_checks USING (account_id) ORDER BY id"
        ) {
            try BankLink(
                remote: RemoteAccount.ID(
                    organisation: $0["organisation"],
                    account: $0["remote_id"]
                ),
                accountID: $0["account_id"],
                syncedThrough: $0["synced_through"],
                checkedAt: $0["checked_at"]
            )
        }
    }

    func save(_ link: BankLink) throws {
        let (id, remote) = (link.accountID, link.remote)
        let isRemote: SQL =
            "(organisation = \(remote.organisation) AND remote_id = \(remote.account))"
        try connection.execute(
            "DELETE FROM bank_links WHERE (account_id = \(id)) != \(sql: isRemote)"
        )
        try connection.execute(
            """
            INSERT INTO bank_links (account_id, organisation, remote_id, synced_through)
            VALUES (\(id), \(remote.organisation), \(remote.account), \(link.syncedThrough))
            ON CONFLICT DO UPDATE SET synced_through = excluded.synced_through
            WHERE synced_through IS NOT excluded.synced_through
            """
        )
        if let time = link.checkedAt {
            try connection.execute("REPLACE INTO bank_checks VALUES (\(id), \(time))")
        }
    }

    func bankRequests(in times: ClosedRange<Timestamp>) throws -> Int {
        try connection.value(
            "SELECT count(*) FROM bank_requests WHERE made_at BETWEEN \(times.lowerBound) AND \(times.upperBound)"
        ) ?? 0
    }

    func noteBankRequest(at time: Timestamp) throws {
        try connection.execute(
            "DELETE FROM bank_requests WHERE made_at < \(time + .seconds(-86_400))"
        )
        try connection.execute("INSERT INTO bank_requests VALUES (\(time))")
    }
}
