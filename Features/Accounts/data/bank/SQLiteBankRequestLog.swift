import CoreDatabase
import CoreDomain

/// Keeps the times of the requests to the bank's server in SQLite.
struct SQLiteBankRequestLog: BankRequestLog {
    let connection: Connection

    func count(in times: ClosedRange<Timestamp>) throws -> Int {
        try connection.value(
            """
            SELECT count(*) FROM bank_requests
            WHERE made_at BETWEEN \(times.lowerBound) AND \(times.upperBound)
            """
        ) ?? 0
    }

    func note(at time: Timestamp) throws {
        try connection.execute("INSERT INTO bank_requests VALUES (\(time))")
    }

    func forget(before time: Timestamp) throws {
        try connection.execute("DELETE FROM bank_requests WHERE made_at < \(time)")
    }
}
