import CoreDomain

@testable import Accounts

/// A few accounts and transactions for previews, which need no database.
struct SampleBooks {
    let headline = "Income 2,400.00   Spending 48.10   Net 2,351.90 USD"
    let checking: Account
    let visa: Account
    private let today: CalendarDay

    init() throws {
        today = try day("2026-03-14")
        checking = Account(
            id: 1,
            name: "Checking",
            kind: .checking,
            opening: dollars(3601_90),
            openedOn: today
        )
        visa = Account(id: 2, name: "Visa", kind: .card, opening: dollars(-80_00), openedOn: today)
    }

    var accounts: [Account] { [checking, visa] }

    var rows: [TransactionRow] { [coffee, groceries, pay].map(TransactionRow.init(of:)) }

    var coffee: Transaction { transaction(3, -6_00, "CAFE ROMA", in: checking, daysAgo: 0) }

    var groceries: Transaction {
        var groceries = transaction(2, -42_10, "Corner Shop", in: checking, daysAgo: 12)
        groceries.splits = [
            Transaction.Split(category: "Groceries", amount: dollars(-30_00)),
            Transaction.Split(category: "Home", amount: dollars(-12_10)),
        ]
        groceries.note = "For the party.\nThe bulbs can go back until April."
        return groceries
    }

    var pay: Transaction {
        var pay = transaction(1, 2400_00, "Payroll", in: checking, daysAgo: 13)
        pay.category = "Salary"
        pay.status = .cleared
        return pay
    }

    var likelyTransfer: LikelyTransfer {
        LikelyTransfer(
            sent: transaction(4, -80_00, "CARD AUTOPAY", in: checking, daysAgo: 2),
            received: transaction(5, 80_00, "PAYMENT - THANK YOU", in: visa, daysAgo: 1)
        )
    }

    private func transaction(
        _ id: Int,
        _ cents: Int,
        _ payee: String,
        in account: Account,
        daysAgo: Int
    ) -> Transaction {
        let date = today.adding(days: -daysAgo)
        var transaction = Transaction(in: account, date: date, amount: dollars(cents), payee: payee)
        transaction.id = id
        return transaction
    }
}
