import Foundation

/// The JSON export. Amounts are text, so that no reader rounds them. A key with no value is left
/// out.
struct ArchiveDTO: Encodable {
    private let accounts: [AccountDTO]
    private let transactions: [TransactionDTO]
    private let rules: [RuleDTO]
    private let budgets: [CategoryAmountDTO]
    private let matches: [MatchDTO]
    private let statementSources: [SourceDTO]

    init(_ archive: Archive) {
        accounts = archive.accounts.map(AccountDTO.init)
        transactions = archive.transactions.map(TransactionDTO.init)
        rules = archive.rules.map { rule in
            RuleDTO(text: rule.text, category: rule.category, payee: rule.payee)
        }
        budgets = archive.budgets.map { budget in CategoryAmountDTO(budget.category, budget.limit) }
        matches = archive.matches.map(MatchDTO.init)
        statementSources = archive.sources.map { SourceDTO($0, among: archive.accounts) }
    }

    func text() throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        encoder.keyEncodingStrategy = .convertToSnakeCase
        let json = String(decoding: try encoder.encode(self), as: UTF8.self)
        return Self.escapingControlCodes(in: json) + "\n"
    }

    /// JSON allows some control codes, line separators and direction marks as they are. They would
    /// be replaced on their way to a terminal, so they are escaped to survive it.
    private static func escapingControlCodes(in json: String) -> String {
        var escaped = ""
        for scalar in json.unicodeScalars {
            switch scalar {
            case "\u{7F}"..."\u{9F}", "\u{2028}"..."\u{202E}", "\u{2066}"..."\u{2069}":
                escaped += String(format: "\\u%04x", scalar.value)
            default:
                escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }
}

private struct AccountDTO: Encodable {
    let name: String
    let type: String
    let currency: String
    let openingBalance: String
    let openedOn: String
    let balance: String
    let closed: Bool

    init(_ account: Account) {
        name = account.name
        type = account.kind.rawValue
        currency = account.currency.code
        openingBalance = account.opening.decimal
        openedOn = account.openedOn.description
        balance = account.balance.decimal
        closed = account.isClosed
    }
}

private struct TransactionDTO: Encodable {
    let id: Int
    let account: String
    let date: String
    let amount: String
    let currency: String
    let payee: String
    let originalPayee: String?
    let note: String
    let status: String
    let category: String?
    let splits: [CategoryAmountDTO]
    /// The id of a transfer's other side.
    let transfer: Int?

    init(_ transaction: Transaction) {
        id = transaction.id
        account = transaction.accountName
        date = transaction.date.description
        amount = transaction.amount.decimal
        currency = transaction.amount.currency.code
        payee = transaction.payee
        originalPayee = transaction.originalPayee
        note = transaction.note
        status = transaction.status.rawValue
        category = transaction.category
        splits = transaction.splits.map { part in CategoryAmountDTO(part.category, part.amount) }
        transfer = transaction.counterpart?.id
    }
}

/// A part of a split, or a budget.
private struct CategoryAmountDTO: Encodable {
    let category: String
    let amount: String
    let currency: String

    init(_ category: String, _ money: Money) {
        self.category = category
        amount = money.decimal
        currency = money.currency.code
    }
}

private struct RuleDTO: Encodable {
    let text: String
    let category: String?
    let payee: String?
}

/// The bank's row that the transaction with this id was matched to.
private struct MatchDTO: Encodable {
    let id: Int
    let date: String
    let amount: String
    let payee: String
    let originalPayee: String?
    let note: String

    init(_ match: EntryMatch) {
        id = match.id
        date = match.bankRow.date.description
        amount = match.bankRow.amount.decimal
        payee = match.bankRow.payee
        originalPayee = match.bankRow.originalPayee
        note = match.bankRow.note
    }
}

/// A kind of statement file that an account has had.
private struct SourceDTO: Encodable {
    let account: String?
    let layout: String
    let accountNumber: String?
    let nameStem: String

    init(_ source: KnownSource, among accounts: [Account]) {
        account = accounts.first { $0.id == source.accountID }?.name
        layout = source.signature.layout
        accountNumber = source.signature.accountNumber
        nameStem = source.signature.nameStem
    }
}
