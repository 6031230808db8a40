import CoreDomain

/// The books as an hledger journal, which ledger reads too. Each entry is a heading and postings
/// that add up to zero.
///
///     2026-03-14 (1) Corner Shop  ; a note
///         ; Holiday:
///         * assets:Checking  -5.00 USD
///         expenses:Food  3.00 USD
///         expenses:Home  2.00 USD
struct Journal {
    private(set) var text = ""
    /// The journal's name for each account, such as "assets:Checking".
    private var accountNames: [Account.ID: String] = [:]
    private let incomeCategories: Set<String>

    init(_ archive: Archive) {
        incomeCategories = Self.incomeCategories(in: archive.transactions)
        for account in archive.accounts {
            let side = account.kind.isLiability ? "liabilities:" : "assets:"
            accountNames[account.id] = side + JournalText.name(account.name)
        }

        for account in archive.accounts {
            let firstTransaction = archive.transactions.first { $0.accountID == account.id }
            writeOpening(of: account, before: firstTransaction)
        }
        writeEntries(for: archive.transactions)
    }

    /// A category is income or expense by its net over all time, so that a refund does not show
    /// as income.
    private static func incomeCategories(in transactions: [Transaction]) -> Set<String> {
        var nets: [String: Int] = [:]
        for part in transactions.flatMap(\.categorisedParts) {
            nets[part.category, default: 0] += part.amount.minorUnits
        }
        return Set(nets.filter { _, net in net > 0 }.keys)
    }

    // MARK: Entries

    private mutating func writeOpening(of account: Account, before first: Transaction?) {
        let date = min(first?.date ?? account.openedOn, account.openedOn)
        text += "\(date) * Opening balance\n"
        post(account.opening, to: name(ofAccount: account.id))
        post(account.opening.negated, to: "equity:opening balances")
        text += "\n"
    }

    private mutating func writeEntries(for transactions: [Transaction]) {
        var transferSides: [Transaction.ID: Transaction] = [:]
        for transaction in transactions where transaction.counterpart != nil {
            transferSides[transaction.id] = transaction
        }

        for transaction in transactions {
            let otherSide = transaction.counterpart.flatMap { transferSides[$0.id] }
            // A transfer is one entry, written where the side with the lower id stands.
            if let otherSide, otherSide.id < transaction.id {
                continue
            }
            writeHeading(of: transaction)
            writeTags(transaction.tags + (otherSide?.tags ?? []))
            postToAccount(transaction)
            if let otherSide {
                postOtherSide(otherSide, of: transaction)
            } else {
                postToCategories(transaction)
            }
            text += "\n"
        }
    }

    private mutating func writeHeading(of transaction: Transaction) {
        // With the id as the entry's code, a payee that starts with `*` or `(` is not taken for a
        // status or a code.
        text += "\(transaction.date) (\(transaction.id)) \(JournalText.remark(transaction.payee))"
        if !transaction.note.isEmpty {
            text += "  ; \(JournalText.remark(transaction.note))"
        }
        text += "\n"
    }

    /// Each tag gets a line of its own, which is the one form that hledger and ledger both read.
    private mutating func writeTags(_ tags: [String]) {
        for tag in tags.distinct {
            text += "    ; \(JournalText.tag(tag))\n"
        }
    }

    // MARK: Postings

    private mutating func postToAccount(_ transaction: Transaction, suffix: String = "") {
        let clearedMark = transaction.status == .uncleared ? "" : "* "
        let account = clearedMark + name(ofAccount: transaction.accountID)
        post(transaction.amount, to: account, suffix: suffix)
    }

    /// `@@` gives the total price in the other currency, and `[DATE]` gives a posting its own day.
    private mutating func postOtherSide(_ otherSide: Transaction, of transaction: Transaction) {
        var suffix = ""
        if otherSide.amount.currency != transaction.amount.currency {
            suffix += " @@ \(JournalText.amount(transaction.amount.magnitude))"
        }
        if otherSide.date != transaction.date {
            suffix += "  ; [\(otherSide.date)]"
        }
        postToAccount(otherSide, suffix: suffix)
    }

    private mutating func postToCategories(_ transaction: Transaction) {
        if transaction.isUncategorised {
            let isIncome = transaction.amount.minorUnits > 0
            post(transaction.amount.negated, to: isIncome ? "income:unknown" : "expenses:unknown")
        }
        for part in transaction.categorisedParts {
            let side = incomeCategories.contains(part.category) ? "income:" : "expenses:"
            post(part.amount.negated, to: side + JournalText.name(part.category))
        }
    }

    private mutating func post(_ amount: Money, to account: String, suffix: String = "") {
        text += "    \(account)  \(JournalText.amount(amount))\(suffix)\n"
    }

    private func name(ofAccount id: Account.ID) -> String {
        accountNames[id, default: "unknown"]
    }
}
