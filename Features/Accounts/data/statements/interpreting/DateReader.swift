import CoreDomain
import CoreFiles

/// Reads all of a file's dates in one order.
///
/// `01/03/2026` could be day first or month first. One `19/03/2026` in the file settles it.
struct DateReader {
    /// Set when several orders read every date.
    let ambiguity: Ambiguity?
    private let daysByText: [String: CalendarDay]

    init(_ statement: WrittenStatement, order chosenOrder: DateOrder?) {
        let dates = Self.distinctDates(in: statement)
        let orders = chosenOrder.map { [$0] } ?? WrittenDate.orders(fitting: dates.values)
        let order = orders.first ?? Self.orderWithFewestMisfits(among: dates.values)

        daysByText = dates.compactMapValues { $0.day(in: order) }
        ambiguity =
            orders.count > 1 ? Ambiguity(answers: orders.map(StatementAnswer.dateOrder)) : nil
    }

    func day(of row: WrittenStatement.Row) throws(SkippedLine.Flaw) -> CalendarDay {
        guard let day = daysByText[row.date] else { throw .date(row.date) }
        return day
    }

    /// Many rows share a date, so each spelling is parsed once.
    private static func distinctDates(in statement: WrittenStatement) -> [String: WrittenDate] {
        var dates: [String: WrittenDate] = [:]
        for row in statement.rows where dates[row.date] == nil {
            dates[row.date] = WrittenDate(row.date)
        }
        for text in statement.otherAccountsDates {
            dates[text] = WrittenDate(text)
        }
        return dates
    }

    /// Among `13/02`, `14/02` and `02/15`, no order reads all. The last is then the unreadable one.
    private static func orderWithFewestMisfits(
        among dates: some Collection<WrittenDate>
    ) -> DateOrder {
        func misfitCount(in order: DateOrder) -> Int {
            dates.count { $0.day(in: order) == nil }
        }
        let best = DateOrder.allCases.min { first, second in
            misfitCount(in: first) < misfitCount(in: second)
        }
        return best ?? .dmy
    }
}
