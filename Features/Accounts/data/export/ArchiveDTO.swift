import Foundation

/// The JSON export. A key with no value is left out.
struct ArchiveDTO: Encodable {
    struct AccountDTO: Encodable {
        let name, type, currency, openingBalance, openedOn, balance: String
        let closed: Bool
    }

    struct TransactionDTO: Encodable {
        let id: Int
        let account, date, amount, currency, payee, note, status: String
        let category: String?
        let splits: [PartDTO]
        /// The id of the other side.
        let transfer: Int?
    }

    struct PartDTO: Encodable {
        let category, amount, currency: String

        init(_ category: String, _ money: Money) {
            (self.category, amount, currency) = (category, money.decimal, money.currency.code)
        }
    }

    struct RuleDTO: Encodable {
        let text, category: String
    }

    let accounts: [AccountDTO]
    let transactions: [TransactionDTO]
    let rules: [RuleDTO]
    let budgets: [PartDTO]

    init(_ archive: Archive) {
        accounts = archive.accounts.map {
            AccountDTO(
                name: $0.name,
                type: $0.kind.rawValue,
                currency: $0.currency.code,
                openingBalance: $0.opening.decimal,
                openedOn: $0.openedOn.description,
                balance: $0.balance.decimal,
                closed: $0.isClosed
            )
        }
        transactions = archive.transactions.map {
            TransactionDTO(
                id: $0.id,
                account: $0.accountName,
                date: $0.date.description,
                amount: $0.amount.decimal,
                currency: $0.amount.currency.code,
                payee: $0.payee,
                note: $0.note,
                status: $0.status.rawValue,
                category: $0.category,
                splits: $0.splits.map { PartDTO($0.category, $0.amount) },
                transfer: $0.counterpart?.id
            )
        }
        rules = archive.rules.map { RuleDTO(text: $0.text, category: $0.category) }
        budgets = archive.budgets.map { PartDTO($0.category, $0.limit) }
    }

    func text() throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        encoder.keyEncodingStrategy = .convertToSnakeCase
        // JSON allows these codes as they are, but they would be replaced on their way to a terminal.
        var text = ""
        for scalar in String(decoding: try encoder.encode(self), as: UTF8.self).unicodeScalars {
            switch scalar.value {
            case 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069:
                text += String(format: "\\u%04x", scalar.value)
            default: text.unicodeScalars.append(scalar)
            }
        }
        return text + "\n"
    }
}
