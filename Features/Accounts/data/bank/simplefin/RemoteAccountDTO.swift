import CoreDomain

/// An account in the server's reply. It has an `org` in version 1, and a `conn_id` in version 2.
struct RemoteAccountDTO: Decodable, Sendable {
    /// A bank, in version 1.
    struct Organisation: Decodable, Sendable {
        let id: String?
        let domain: String?
        let name: String?
    }

    private enum CodingKeys: String, CodingKey {
        case id, name, currency, balance, transactions
        case organisation = "org"
        case connectionID = "conn_id"
        case balanceDate = "balance-date"
    }

    let id: String
    let organisation: Organisation?
    let connectionID: String?
    let name: String
    let currency: String
    let balance: String
    let balanceDate: Double?
    let transactions: [Lenient<RemoteRowDTO>]?

    /// Adds the account to a reply, along with a message for each part that cannot be read.
    func add(to reply: inout BankReply, login: ConnectionDTO?, today: CalendarDay) {
        guard let remoteID else {
            reply.messages.append(.unreadableAccount)
            return
        }
        guard let currency = Currency(code: currency.trimmed.uppercased()) else {
            reply.messages.append(.unknownCurrency(accountName: displayName))
            return
        }

        let bankNames = [login?.name, organisation?.name, organisation?.domain].compactMap(\.self)
        let bankIDs = [login?.organisationID, organisation?.id].compactMap(\.self)
        var account = RemoteAccount(
            id: remoteID,
            name: displayName,
            bank: (bankNames.first ?? "bank").tidied,
            bankAliases: bankNames + bankIDs,
            currency: currency
        )
        reply.messages += readBalance(into: &account, today: today)
        reply.messages += readRows(into: &account)
        reply.accounts.append(account)
    }

    private var displayName: String {
        name.tidied.isEmpty ? "Account" : name.tidied
    }

    private var remoteID: RemoteAccount.ID? {
        if let connectionID, !connectionID.isEmpty {
            return RemoteAccount.ID(connection: connectionID, account: id)
        }
        guard let organisation else { return nil }

        // Stored links depend on this order.
        let keys = [organisation.id, organisation.domain, organisation.name].compactMap(\.self)
        return RemoteAccount.ID(organisation: keys.first ?? "", account: id)
    }

    private func readBalance(into account: inout RemoteAccount, today: CalendarDay) -> [BankMessage]
    {
        guard case .exact(let minorUnits) = ServerAmount(balance, in: account.currency) else {
            return [.unreadableBalance(balance.tidied, accountName: account.name)]
        }
        account.balance = BankStatement.Balance(
            date: balanceDate.flatMap(CalendarDay.init(serverSeconds:)) ?? today,
            amount: Money(minorUnits, account.currency)
        )
        return []
    }

    private func readRows(into account: inout RemoteAccount) -> [BankMessage] {
        var unreadableCount = 0
        for element in transactions ?? [] {
            switch element.value?.reading(in: account.currency) {
            case .exact(let row):
                account.rows.append(row)
            case .inexact(let row):
                account.inexactRows.append(row)
            case .pending:
                continue
            case .unreadable, nil:
                unreadableCount += 1
            }
        }

        guard unreadableCount > 0 else { return [] }
        return [.unreadableRows(count: unreadableCount, of: account.id, accountName: account.name)]
    }
}
