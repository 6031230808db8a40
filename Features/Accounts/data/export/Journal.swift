import CoreDomain

/// The books as an hledger journal, which ledger reads too.
struct Journal {
    private(set) var text = ""
    private var accountNames: [Int: String] = [:]
    private var incomeCategories: Set<String> = []

    init(_ archive: Archive) {
        for account in archive.accounts {
            accountNames[account.id] =
                (account.kind.isLiability ? "liabilities:" : "assets:") + Self.line(account.name)
        }
        // A category keeps to one side, so that a refund does not show as income.
        let parts = archive.transactions.flatMap(\.categorised).map {
            ($0.category, $0.amount.minorUnits)
        }
        incomeCategories = Set(Dictionary(parts, uniquingKeysWith: +).filter { $0.value > 0 }.keys)

        for account in archive.accounts {
            let first =
                archive.transactions.first { $0.accountID == account.id }?.date ?? account.openedOn
            text += "\(min(first, account.openedOn)) * Opening balance\n"
            post(account.opening, to: accountNames[account.id])
            post(account.opening.negated, to: "equity:opening balances")
            text += "\n"
        }
        let sides = Dictionary(
            archive.transactions.lazy.filter { $0.counterpart != nil }.map { ($0.id, $0) }
        ) { $1 }
        for transaction in archive.transactions {
            let other = transaction.counterpart.flatMap { sides[$0.id] }
            // A transfer is one entry, written where its first side stands.
            if transaction.id < other?.id ?? .max { write(transaction, other: other) }
        }
    }

    private mutating func write(_ transaction: Transaction, other: Transaction?) {
        // With the id as its code, a payee that starts with `*` or `(` is not read as a mark.
        let note = transaction.note.isEmpty ? "" : "  ; \(Self.remark(transaction.note))"
        text += "\(transaction.date) (\(transaction.id)) \(Self.remark(transaction.payee))\(note)\n"
        post(transaction)
        if let other {
            let isExchange = other.amount.currency != transaction.amount.currency
            let price = isExchange ? " @@ \(Self.written(transaction.amount.magnitude))" : ""
            post(other, then: price + (other.date == transaction.date ? "" : "  ; [\(other.date)]"))
        } else if transaction.isUncategorised {
            post(
                transaction.amount.negated,
                to: transaction.amount.minorUnits > 0 ? "income:unknown" : "expenses:unknown"
            )
        }
        for part in transaction.categorised {
            let side = incomeCategories.contains(part.category) ? "income:" : "expenses:"
            post(part.amount.negated, to: side + Self.line(part.category))
        }
        text += "\n"
    }

    private mutating func post(_ transaction: Transaction, then rest: String = "") {
        let mark = transaction.status == .uncleared ? "" : "* "
        post(
            transaction.amount,
            to: accountNames[transaction.accountID].map { mark + $0 },
            then: rest
        )
    }

    private mutating func post(_ amount: Money, to account: String?, then rest: String = "") {
        text += "    \(account ?? "unknown")  \(Self.written(amount))\(rest)\n"
    }

    private static func written(_ money: Money) -> String {
        "\(money.decimal) \(money.currency.code)"
    }

    /// On one line with single spaces, because two spaces end an account's name.
    private static func line(_ text: String) -> String {
        text.unicodeScalars.split {
            $0.properties.isWhitespace || $0.properties.generalCategory == .control
        }
        .map(String.init).joined(separator: " ")
    }

    /// Also without the marks that would start a comment, a date or an expression.
    private static func remark(_ text: String) -> String {
        let harmless: [Unicode.Scalar: Unicode.Scalar] = [";": ",", "[": "(", "]": ")"]
        return String(
            String.UnicodeScalarView(line(text).unicodeScalars.map { harmless[$0] ?? $0 })
        )
        .split(separator: "::", omittingEmptySubsequences: false).joined(separator: ": :")
    }
}

extension Transaction {
    fileprivate var categorised: [Split] {
        category.map { [Split(category: $0, amount: amount)] } ?? splits
    }
}
