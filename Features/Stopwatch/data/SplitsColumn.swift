import CoreDatabase
import CoreDomain

/// Lap totals as one column: milliseconds with spaces between.
struct SplitsColumn: SQLConvertible {
    let durations: [Duration]

    init(_ durations: [Duration]) { self.durations = durations }

    init?(sqlValue: SQLValue) {
        guard let words = String(sqlValue: sqlValue)?.split(separator: " ") else { return nil }
        durations = words.compactMap { Int($0) }.map { .milliseconds($0) }
        guard durations.count == words.count else { return nil }
    }

    var sqlValue: SQLValue {
        .text(durations.map { String($0.milliseconds) }.joined(separator: " "))
    }
}
