import CoreDatabase
import CoreDomain

/// Keeps links in SQLite. The time of the last answer has a table of its own, outside undo.
struct SQLiteBankLinkStore: BankLinkStore {
    let connection: Connection

    func all() throws -> [BankLink] {
        try connection.rows(
            "SELECT * FROM bank_links LEFT JOIN bank_checks USING (account_id) ORDER BY id"
        ) { row in
            let login: String? = try row["connection"]
            let organisation: String = try row["organisation"]
            let scope = login.map(RemoteAccount.Scope.connection) ?? .organisation(organisation)
            return try BankLink(
                remote: RemoteAccount.ID(scope: scope, account: row["remote_id"]),
                accountID: row["account_id"],
                syncedThrough: row["synced_through"],
                resumeFrom: row["resume_from"],
                openingDay: row["opening_day"],
                checkedAt: row["checked_at"]
            )
        }
    }

    func save(_ link: BankLink) throws {
        try removeOtherLinks(replacedBy: link)
        try insertOrUpdate(link)
        if let time = link.checkedAt {
            try connection.execute("REPLACE INTO bank_checks VALUES (\(link.accountID), \(time))")
        }
    }

    private func removeOtherLinks(replacedBy link: BankLink) throws {
        let hasSameAccount: SQL = "(account_id = \(link.accountID))"
        let hasSameRemote: SQL = """
            (organisation = \(link.remote.organisation ?? "")
                AND connection IS \(link.remote.connection)
                AND remote_id = \(link.remote.account))
            """
        try connection.execute(
            "DELETE FROM bank_links WHERE \(sql: hasSameAccount) != \(sql: hasSameRemote)"
        )
    }

    /// A row that would not change is left alone, so that it makes no undo step.
    private func insertOrUpdate(_ link: BankLink) throws {
        try connection.execute(
            """
            INSERT INTO bank_links (
                account_id, organisation, connection, remote_id,
                synced_through, resume_from, opening_day
            )
            VALUES (
                \(link.accountID), \(link.remote.organisation ?? ""), \(link.remote.connection),
                \(link.remote.account), \(link.syncedThrough), \(link.resumeFrom), \(link.openingDay)
            )
            ON CONFLICT DO UPDATE SET
                synced_through = excluded.synced_through,
                resume_from = excluded.resume_from,
                opening_day = excluded.opening_day
            WHERE (synced_through, resume_from, opening_day)
                IS NOT (excluded.synced_through, excluded.resume_from, excluded.opening_day)
            """
        )
    }
}
