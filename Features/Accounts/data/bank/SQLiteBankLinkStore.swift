import CoreDatabase
import CoreDomain

struct SQLiteBankLinkStore: BankLinkStore {
    let connection: Connection

    func all() throws -> [BankLink] {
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

}
