import CoreDatabase

/// Keeps statements' balances in the `closing_balances` table.
struct SQLiteClosingBalanceStore: ClosingBalanceStore {
    let connection: Connection

    func balance(of account: Account) throws -> BankStatement.Balance? {
        try connection.first(
            "SELECT date, amount FROM closing_balances WHERE account_id = \(account.id)"
        ) { row in
            try BankStatement.Balance(
                date: row["date"],
                amount: Money(row["amount"], account.currency)
            )
        }
    }

    func save(_ balance: BankStatement.Balance, of account: Account) throws {
        try connection.execute(
            """
            INSERT INTO closing_balances (account_id, date, amount)
            VALUES (\(account.id), \(balance.date), \(balance.amount.minorUnits))
            ON CONFLICT DO UPDATE SET date = excluded.date, amount = excluded.amount
            """
        )
    }
}
