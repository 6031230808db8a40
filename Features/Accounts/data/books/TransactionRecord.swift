import CoreDatabase
import CoreDomain

/// A row of `transactions`, with whether it has splits and where its other side is.
struct TransactionRecord {
    let id: Int
    let accountID: Int
    let date: CalendarDay
    let amount: Int
    let payee: String
    /// Empty text stands for the payee itself.
    let originalPayee: String?
    let category: String?
    let note: String
    let status: Transaction.Status
    let counterpartID: Int?
    let counterpartAccountID: Int?
    let isSplit: Bool
    let tags: [String]

    init(_ row: Row) throws {
        id = try row["id"]
        accountID = try row["account_id"]
        date = try row["date"]
        amount = try row["amount"]
        payee = try row["payee"]
        originalPayee = try row["original_payee"]
        category = try row["category"]
        note = try row["note"]
        status = try row["status"]
        counterpartID = try row["counterpart_id"]
        counterpartAccountID = try row["counterpart_account_id"]
        isSplit = try row["is_split"]
        tags = try TagColumn.names(in: row["tags"])
    }

    /// The transaction without its splits, which are in a table of their own.
    func entity(accounts: [Account.ID: Account]) throws -> Transaction {
        guard let account = accounts[accountID] else {
            throw Fault(
                "Transaction \(id) belongs to no account.",
                remedy: "Restore the books from a backup."
            )
        }
        var transaction = Transaction(
            id: id,
            accountID: accountID,
            accountName: account.name,
            date: date,
            amount: Money(amount, account.currency),
            payee: payee,
            category: category,
            note: note,
            status: status,
            originalPayee: originalPayee == "" ? payee : originalPayee,
            tags: tags
        )
        if let counterpartID, let other = counterpartAccountID.flatMap({ accounts[$0] }) {
            transaction.counterpart = Transaction.Counterpart(
                id: counterpartID,
                accountName: other.name
            )
        }
        return transaction
    }
}
