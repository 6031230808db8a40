import CoreDomain

/// The recurrence that a payee's latest transactions keep to.
///
///     2026-01-30, 2026-02-27, 2026-03-31, 2026-04-30  monthly on the 31st, moved off weekends
struct Rhythm {
    /// One in five may be a stray, such as a fee or a bonus, and one date in five may be missed.
    private static let leastShare = 0.8

    /// It starts near the latest transaction.
    let recurrence: Recurrence
    /// The transactions that are on time, oldest first.
    let rows: [Transaction]
    /// How many days they are from their dates, on average. A move off a weekend does not count.
    let daysOff: Double

    /// The same average, for a payee that takes no notice of weekends.
    var daysOffCountingWeekends: Double {
        let distances = rows.compactMap { row in
            recurrence.date(at: recurrence.nearestIndex(to: row.date))?.days(apartFrom: row.date)
        }
        return Double(distances.reduce(0, +)) / Double(rows.count)
    }

    /// The first date after that of the latest transaction.
    var next: CalendarDay? {
        rows.last.flatMap { recurrence.date(at: recurrence.nearestIndex(to: $0.date) + 1) }
    }

    /// The rhythm that the transactions, oldest first, keep to best, if they keep to any.
    static func best(for rows: [Transaction]) -> Rhythm? {
        guard let frequency = frequency(of: rows) else { return nil }

        var best: Rhythm?
        for recurrence in recurrences(frequency, near: rows) {
            guard let rhythm = Rhythm(of: rows, keeping: recurrence) else { continue }
            if best.map(rhythm.isBetter) ?? true {
                best = rhythm
            }
        }
        return best
    }

    private init?(of allRows: [Transaction], keeping recurrence: Recurrence) {
        var onTime: [Int: (row: Transaction, daysOff: Int)] = [:]
        for row in allRows {
            let index = recurrence.nearestIndex(to: row.date)
            guard let due = recurrence.date(at: index) else { continue }
            // A date that is counted in weeks keeps its weekday, so no weekend ever moves it.
            let isMoved =
                recurrence.frequency.months != nil && row.date.isMovedOffWeekend(from: due)
            let daysOff = isMoved ? 0 : row.date.days(apartFrom: due)
            if daysOff <= onTime[index]?.daysOff ?? recurrence.frequency.leeway.onTime {
                onTime[index] = (row, daysOff)
            }
        }

        let indices = onTime.keys.sorted()
        guard let first = indices.first, let last = indices.last else { return nil }
        let expectedCount = max(allRows.count, last - first + 1)
        guard Double(onTime.count) >= Self.leastShare * Double(expectedCount) else { return nil }

        self.recurrence = recurrence
        rows = indices.compactMap { onTime[$0]?.row }
        daysOff = Double(onTime.values.map(\.daysOff).reduce(0, +)) / Double(onTime.count)
    }

    private func isBetter(than other: Rhythm) -> Bool {
        guard rows.count == other.rows.count else { return rows.count > other.rows.count }
        guard daysOff == other.daysOff else { return daysOff < other.daysOff }
        return daysOffCountingWeekends < other.daysOffCountingWeekends
    }

    /// The frequency that is nearest to the middle one of the gaps.
    private static func frequency(of rows: [Transaction]) -> Recurrence.Frequency? {
        let gaps = zip(rows, rows.dropFirst()).map { earlier, later in
            earlier.date.days(apartFrom: later.date)
        }
        guard !gaps.isEmpty else { return nil }

        let usualGap = gaps.sorted()[gaps.count / 2]
        return Recurrence.Frequency.allCases.first { frequency in
            abs(frequency.days - usualGap) <= frequency.leeway.onTime + 1
        }
    }

    /// Every recurrence that has a date near one of the last two transactions, of which one may be
    /// a stray. A month's end is tried as each day that it may stand for.
    private static func recurrences(
        _ frequency: Recurrence.Frequency,
        near rows: [Transaction]
    ) -> [Recurrence] {
        let longestMonth = 31
        let leeway = frequency.leeway.onTime
        let starts = rows.suffix(2).reversed().flatMap { row in
            (-leeway...leeway).map(row.date.adding)
        }
        return starts.flatMap { start in
            let isMonthEnd = frequency.months != nil && start == Month(of: start).last
            return (start.day...(isMonthEnd ? longestMonth : start.day)).reversed().map { day in
                Recurrence(frequency, from: start, dayOfMonth: day)
            }
        }
    }
}
