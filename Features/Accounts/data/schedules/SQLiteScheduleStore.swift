import CoreDatabase

/// Keeps schedules in the `schedules` table, and their decisions in `schedule_decisions`.
struct SQLiteScheduleStore: ScheduleStore {
    let connection: Connection

    func all() throws -> [Schedule] {
        var schedules = try connection.rows(
            """
            SELECT
                s.*, a.currency, a.name AS account_name, a.closed AS account_closed,
                t.name AS target_name, t.closed AS target_closed
            FROM schedules s
            JOIN accounts a ON a.id = s.account_id
            LEFT JOIN accounts t ON t.id = s.target_id
            ORDER BY s.id
            """,
            Self.schedule
        )
        for index in schedules.indices {
            schedules[index].decisions = try decisions(about: schedules[index])
        }
        return schedules
    }

    @discardableResult
    func save(_ schedule: Schedule) throws -> Schedule {
        // A NULL id makes SQLite choose the next one.
        let storedID = schedule.isSaved ? schedule.id : nil
        let recurrence = schedule.recurrence
        try connection.execute(
            """
            INSERT INTO schedules (
                id, account_id, amount, payee, frequency, starts_on, day_of_month, ends_on,
                category, target_id, bank_text, varies
            )
            VALUES (
                \(storedID), \(schedule.account.id), \(schedule.amount.minorUnits),
                \(schedule.payee), \(recurrence.frequency), \(recurrence.start),
                \(recurrence.dayOfMonth), \(schedule.end), \(schedule.category),
                \(schedule.target?.id), \(schedule.bankText), \(schedule.varies)
            )
            ON CONFLICT DO UPDATE SET
                account_id = excluded.account_id,
                amount = excluded.amount,
                payee = excluded.payee,
                frequency = excluded.frequency,
                starts_on = excluded.starts_on,
                day_of_month = excluded.day_of_month,
                ends_on = excluded.ends_on,
                category = excluded.category,
                target_id = excluded.target_id,
                bank_text = excluded.bank_text,
                varies = excluded.varies
            """
        )

        var saved = schedule
        saved.id = storedID ?? connection.lastInsertedID
        try replaceDecisions(about: saved)
        return saved
    }

    func delete(_ schedule: Schedule) throws {
        try connection.execute("DELETE FROM schedule_decisions WHERE schedule_id = \(schedule.id)")
        try connection.execute("DELETE FROM schedules WHERE id = \(schedule.id)")
    }

    private func decisions(about schedule: Schedule) throws -> [Schedule.Decision] {
        try connection.rows(
            "SELECT * FROM schedule_decisions WHERE schedule_id = \(schedule.id) ORDER BY id"
        ) { row in
            try Schedule.Decision(
                kind: row["kind"],
                due: row["due"],
                transactionID: row["transaction_id"]
            )
        }
    }

    private func replaceDecisions(about schedule: Schedule) throws {
        try connection.execute("DELETE FROM schedule_decisions WHERE schedule_id = \(schedule.id)")
        for decision in schedule.decisions {
            try connection.execute(
                """
                INSERT INTO schedule_decisions (schedule_id, kind, due, transaction_id)
                VALUES (
                    \(schedule.id), \(decision.kind), \(decision.due), \(decision.transactionID)
                )
                """
            )
        }
    }

    private static func schedule(from row: Row) throws -> Schedule {
        let account = try Schedule.Party(
            id: row["account_id"],
            name: row["account_name"],
            isClosed: row["account_closed"]
        )
        let targetID: Account.ID? = try row["target_id"]
        let target = try targetID.map { id in
            try Schedule.Party(id: id, name: row["target_name"], isClosed: row["target_closed"])
        }
        let dayOfMonth: Int = try row["day_of_month"]

        return try Schedule(
            id: row["id"],
            account: account,
            amount: Money(row["amount"], row["currency"]),
            payee: row["payee"],
            recurrence: Recurrence(
                row["frequency"],
                from: row["starts_on"],
                dayOfMonth: dayOfMonth
            ),
            end: row["ends_on"],
            category: row["category"],
            target: target,
            bankText: row["bank_text"],
            varies: row["varies"]
        )
    }
}

/// A frequency is stored as the command line spells it.
extension Recurrence.Frequency: SQLConvertible {}

/// A kind is stored as its name.
extension Schedule.Decision.Kind: SQLConvertible {}
