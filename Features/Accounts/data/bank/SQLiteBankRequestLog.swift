import CoreDatabase
import CoreDomain

struct SQLiteBankRequestLog: BankRequestLog {
    let connection: Connection

    func count(in times: ClosedRange<Timestamp>) throws -> Int {
        try connection.value(
            "SELECT count(*) FROM bank_requests WHERE made_at BETWEEN \(times.lowerBound) AND \(times.upperBound)"
        ) ?? 0
    }

    func note(at time: Timestamp) throws {
        try connection.execute(
            "DELETE FROM bank_requests WHERE made_at < \(time + .seconds(-86_400))"
        )
        try connection.execute("INSERT INTO bank_requests VALUES (\(time))")
    }
}
