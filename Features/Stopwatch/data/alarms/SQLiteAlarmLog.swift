import CoreDatabase
import CoreDomain

/// Keeps a row for each alarm that has rung.
struct SQLiteAlarmLog: AlarmLog {
    let database: Database

    func state(of alarm: Alarm) async -> Result<Alarm.State, StopwatchError> {
        await database.read { connection in
            let query: SQL = "SELECT * FROM rung_alarms WHERE \(sql: matching(alarm))"
            let state = try connection.first(query) { row -> Alarm.State in
                let cause: String? = try row["failure"]
                guard let cause else { return .rung }
                return .failed(Fault(cause, remedy: try row["remedy"]))
            }
            return state ?? .unrung
        }
    }

    func claim(_ alarm: Alarm) async -> Result<Bool, StopwatchError> {
        await database.write { connection in
            let addedCount = try connection.execute(
                """
                INSERT INTO rung_alarms (name, due_at) VALUES (\(alarm.name.text), \(alarm.dueAt))
                ON CONFLICT DO NOTHING
                """
            )
            return addedCount > 0
        }
    }

    func note(_ failure: Fault, of alarm: Alarm) async -> Result<Void, StopwatchError> {
        await database.write { connection in
            try connection.execute(
                """
                UPDATE rung_alarms SET failure = \(failure.cause), remedy = \(failure.remedy)
                WHERE \(sql: matching(alarm))
                """
            )
        }
    }

    private func matching(_ alarm: Alarm) -> SQL {
        "name = \(alarm.name.text) AND due_at = \(alarm.dueAt)"
    }
}
