import CoreDomain
import CoreNetwork

/// The reply to `GET /accounts`.
struct AccountSetDTO: Decodable, Sendable {
    let errors: [Lenient<String>]?
    let accounts: [Lenient<RemoteAccountDTO>]

    /// What cannot be read is left out, with a message that says so.
    func entity(today: CalendarDay) -> BankReply {
        var reply = BankReply(messages: (errors ?? []).compactMap(\.value))
        for account in accounts.map(\.value) {
            guard let account else {
                reply.messages.append("The server sent an account that cannot be read.")
                continue
            }
            do {
                let (remote, unreadable) = try account.entity(today: today)
                reply.accounts.append(remote)
                if unreadable > 0 {
                    reply.messages.append(
                        "\(remote.name): \(unreadable) of its rows cannot be read."
                    )
                }
            } catch {
                reply.messages.append(
                    "\(account.name) is left out: its balance is not in a currency that Satchel keeps."
                )
            }
        }
        return reply
    }
}

struct RemoteAccountDTO: Decodable, Sendable {
    struct Organisation: Decodable, Sendable {
        let id: String?
        let domain: String?
        let name: String?
    }

    struct Row: Decodable, Sendable {
        let id: String
        let posted: Double
        let amount: String
        let description: String?
        let payee: String?
        let memo: String?
        let pending: Bool?
    }

    private enum CodingKeys: String, CodingKey {
        case id, org, name, currency, balance, transactions
        case balanceDate = "balance-date"
    }

    let id: String
    let org: Organisation
    let name: String
    let currency: String
    let balance: String
    let balanceDate: Double?
    let transactions: [Lenient<Row>]?

    func entity(today: CalendarDay) throws -> (RemoteAccount, unreadable: Int) {
        let currency = try Currency(currency)
        let posted = (transactions ?? []).map(\.value).filter {
            $0?.pending != true && $0?.posted != 0
        }
        let rows = posted.compactMap { $0?.entity(in: currency) }
        let remote = RemoteAccount(
            id: .init(organisation: org.id ?? org.domain ?? org.name ?? "", account: id),
            name: name.tidied.isEmpty ? "Account" : name.tidied,
            bank: (org.name ?? org.domain ?? "bank").tidied,
            balance: .init(
                date: balanceDate?.day ?? today,
                amount: try Money(decimal: balance, currency)
            ),
            rows: rows
        )
        return (remote, posted.count - rows.count)
    }
}

extension RemoteAccountDTO.Row {
    fileprivate func entity(in currency: Currency) -> BankStatement.Row? {
        guard let day = posted.day, let units = WrittenAmount(amount)?.minorUnits(.point, currency)
        else { return nil }
        let texts = [payee, description, memo].compactMap { $0?.tidied }.filter { !$0.isEmpty }
            .distinct
        return BankStatement.Row(
            date: day,
            amount: units,
            payee: texts.first ?? "",
            note: texts.dropFirst().joined(separator: " "),
            bankID: id,
            fingerprint: Fingerprint(of: description ?? "")
        )
    }
}

extension Double {
    /// The day in UTC of these Unix seconds, so that a row has the same date wherever it is fetched.
    fileprivate var day: CalendarDay? {
        self > 0 && self < 1e10 ? CalendarDay(ordinal: Int(self / 86_400)) : nil
    }
}
