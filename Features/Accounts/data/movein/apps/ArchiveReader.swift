import CoreDomain
import Foundation

/// Reads the app's own JSON export, which `ArchiveDTO` writes. The app wrote every value, so one
/// that cannot be read refuses the whole file.
struct ArchiveReader {
    private struct Document: Decodable {
        let accounts: [AccountRecord]
        let transactions: [TransactionRecord]
        let rules: [RuleRecord]
        let budgets: [CategoryAmount]
    }

    private struct AccountRecord: Decodable {
        let name: String
        let type: String
        let currency: String
        let openingBalance: String
        let openedOn: String
        let closed: Bool
    }

    private struct TransactionRecord: Decodable {
        let id: UInt32
        let account: String
        let date: String
        let amount: String
        let payee: String
        let originalPayee: String?
        let note: String
        let status: String
        let category: String?
        let splits: [CategoryAmount]
        let transfer: UInt32?
    }

    private struct CategoryAmount: Decodable {
        let category: String
        let amount: String
        let currency: String
    }

    private struct RuleRecord: Decodable {
        let text: String
        let category: String?
        let payee: String?
    }

    private static let damaged = AccountsError.moveIn(.damagedExport)

    private let document: Document

    init(_ bytes: [UInt8]) throws(AccountsError) {
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        do {
            document = try decoder.decode(Document.self, from: Data(bytes))
        } catch {
            throw Self.damaged
        }
    }

    func books() throws -> ForeignBooks {
        var books = ForeignBooks(source: .json)
        books.accounts = try document.accounts.map(account)
        guard Set(books.accounts.map { Name.key($0.name) }).count == books.accounts.count else {
            throw Self.damaged
        }

        books.records = try document.transactions.map { try record($0, among: books.accounts) }
        books.rules = try document.rules.map { rule in
            let payee = rule.payee?.nonBlank
            guard rule.text.isVisible, rule.category != nil || payee != nil else {
                throw Self.damaged
            }
            return Rule(
                text: rule.text,
                category: try rule.category.map(Name.category),
                payee: payee
            )
        }
        books.budgets = try document.budgets.map { budget in
            let limit = try Money(decimal: budget.amount, Currency(budget.currency))
            return Budget(category: try Name.category(budget.category), limit: limit)
        }
        return books
    }

    private func account(_ written: AccountRecord) throws -> Account {
        guard let kind = Account.Kind(rawValue: written.type),
            let openedOn = CalendarDay(written.openedOn)
        else { throw Self.damaged }

        return Account(
            name: try Name.checked(written.name),
            kind: kind,
            opening: try Money(decimal: written.openingBalance, Currency(written.currency)),
            openedOn: openedOn,
            isClosed: written.closed
        )
    }

    private func record(
        _ written: TransactionRecord,
        among accounts: [Account]
    ) throws -> ForeignRecord {
        guard let account = accounts.first(where: { $0.name == written.account }),
            let date = CalendarDay(written.date),
            let status = Transaction.Status(rawValue: written.status)
        else { throw Self.damaged }

        return ForeignRecord(
            place: MoveInNote.Place(),
            account: account.name,
            date: date,
            payee: written.payee,
            originalPayee: written.originalPayee ?? "",
            note: written.note,
            status: status,
            parts: try parts(of: written, in: account.currency)
        )
    }

    private func parts(
        of written: TransactionRecord,
        in currency: Currency
    ) throws -> [ForeignRecord.Part] {
        let total = try Money(decimal: written.amount, currency).minorUnits
        if let otherID = written.transfer {
            let number = Int(min(written.id, otherID))
            return [ForeignRecord.Part(amount: total, purpose: .numberedTransfer(number))]
        }
        guard !written.splits.isEmpty else {
            return [ForeignRecord.Part(amount: total, purpose: .category(written.category))]
        }

        let parts = try written.splits.map { split in
            let amount = try Money(decimal: split.amount, currency).minorUnits
            return ForeignRecord.Part(amount: amount, purpose: .category(split.category))
        }
        let sum = parts.reduce(Int128(0)) { sum, part in sum + Int128(part.amount) }
        guard sum == Int128(total) else { throw Self.damaged }
        return parts
    }
}
