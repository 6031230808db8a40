import CoreDomain
import CoreFiles

/// Reads all of a file's dates in one order.
///
/// `01/03/2026` could be day first or month first. One `19/03/2026` in the file settles it.
struct DateReader {
    /// Set when several orders read every date.
    let ambiguity: Ambiguity?
    /// Whether the first of those orders is so likely that the user need not be asked.
    let isPresumed: Bool
    private let daysByText: [String: CalendarDay]

    init(_ statement: WrittenStatement, order chosenOrder: DateOrder?) {
        let dates = Self.distinctDates(in: statement)
        var orders = chosenOrder.map { [$0] } ?? WrittenDate.orders(fitting: dates.values)
        let likely = orders.count > 1 ? Self.likelyOrder(among: orders, in: statement) : nil
        if let likely {
            orders = ([likely] + orders).distinct
        }
        let order = orders.first ?? Self.orderWithFewestMisfits(among: dates.values)

        daysByText = dates.compactMapValues { $0.day(in: order) }
        isPresumed = likely != nil
        ambiguity =
            orders.count > 1 ? Ambiguity(answers: orders.map(StatementAnswer.dateOrder)) : nil
    }

    func day(of row: WrittenStatement.Row) throws(SkippedLine.Flaw) -> CalendarDay {
        guard let day = daysByText[row.date] else { throw .date(row.date) }
        return day
    }

    /// The order that the dates above the table show, or that custom gives to dates with points.
    private static func likelyOrder(
        among orders: [DateOrder],
        in statement: WrittenStatement
    ) -> DateOrder? {
        guard let example = statement.rows.first?.date else { return nil }

        let alike = statement.preambleDates.filter { shape(of: $0) == shape(of: example) }
        let preamble = alike.compactMap(WrittenDate.init)
        let fitting = orders.filter { order in preamble.allSatisfy { $0.day(in: order) != nil } }
        if fitting.count == 1 {
            return fitting[0]
        }

        // Nobody writes `03.02.2026` month first. In Korea `26.03.18` is year first, but amounts
        // there have no decimal comma.
        guard example.prefix(while: { $0 != " " }).contains("."), fitting.contains(.dmy) else {
            return nil
        }
        let mayBeYearFirst = fitting.contains(.ymd)
        return !mayBeYearFirst || AmountTally(statement.rows).provenMark == .comma ? .dmy : nil
    }

    /// `01/03/2026 12:30` has the shape `00/00/0000`.
    private static func shape(of date: String) -> [UInt8] {
        date.utf8.prefix { $0 != ASCII.space }.map { byte in byte.isDigit ? ASCII.zero : byte }
    }

    /// Many rows share a date, so each spelling is parsed once.
    private static func distinctDates(in statement: WrittenStatement) -> [String: WrittenDate] {
        var dates: [String: WrittenDate] = [:]
        var previous: String?
        for index in statement.rows.indices {
            let text = statement.rows[index].date
            if text != previous, dates[text] == nil {
                dates[text] = WrittenDate(text)
            }
            previous = text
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
