import CoreDatabase
import CoreDomain

/// The totals at the ends of laps or phases, as milliseconds with spaces between: `20000 45000`.
struct SplitsColumn: SQLConvertible {
    let durations: [Duration]

    init(_ durations: [Duration]) {
        self.durations = durations
    }

    /// Fails unless every word is a number, so that a damaged value cannot lose laps unnoticed.
    init?(sqlValue: SQLValue) {
        guard let text = String(sqlValue: sqlValue) else { return nil }
        let words = text.split(separator: " ")
        let numbers = words.compactMap { Int($0) }
        guard numbers.count == words.count else { return nil }

        durations = numbers.map { .milliseconds($0) }
    }

    var sqlValue: SQLValue {
        let words = durations.map { String($0.milliseconds) }
        return .text(words.joined(separator: " "))
    }
}
