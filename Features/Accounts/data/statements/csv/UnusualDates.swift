import CoreDomain
import CoreFiles

/// Spells out a column of dates that are written in a rare way.
///
///     2026:03:14              2026-03-14
///     20260314120000[0:GMT]   20260314120000
///     2026년 3월 14일           2026-3-14
///     115/03/14               2026-03-14, by the calendar of Taiwan
///     14/03/2569              14/03/2026, by that of Thailand
///     28/12                   28/12/2025, if the lines above the table give the period
struct UnusualDates {
    /// A date stands early in its row.
    private static let searchedColumns = 4
    private static let yearsBeforeTaiwaneseEra = 1911
    private static let taiwaneseYears = 100...150
    private static let yearsOfBuddhistEraBeforeOurs = 543
    private static let buddhistYears = 2540...2620
    /// A row without a year is at most this many days from the middle of the file's period, so
    /// only one year fits.
    private static let mostDaysFromPeriod = 180

    private var column: Int?
    /// The days that the file names in full, in any order that they can be read in.
    private var period: ClosedRange<CalendarDay>?
    private(set) var warnings: [ImportWarning] = []

    init(_ rows: [CSVRow]) {
        let undated = rows.filter { $0.indexOfFirstDate == nil }
        guard undated.count * 2 > rows.count else { return }

        period = Self.period(of: Self.dates(in: rows).compactMap(WrittenDate.init))
        for index in 0..<Self.searchedColumns {
            let cells = undated.map { $0[index] }.filter { spelledOut($0) != nil }
            guard cells.count > rows.count(where: \.looksLikeTransaction) || cells.count > 1,
                let example = cells.first
            else { continue }

            column = index
            if Self.withUsualYear(example) == nil, let date = withYear(example) {
                warnings.append(.yearAssumed(example, as: date))
            }
            return
        }
    }

    func spelledOut(in row: CSVRow) -> CSVRow {
        guard let column, let date = spelledOut(row[column]) else { return row }

        var row = row
        row.cells[column] = date
        return row
    }

    /// The dates in numbers that the rows have, also inside a text such as `From 01/03/2026`.
    static func dates(in rows: [CSVRow]) -> [String] {
        let words = rows.flatMap(\.cells).flatMap { $0.split(separator: " ") }
        let parted = words.filter { !$0.allSatisfy(\.isNumber) }.map(String.init)
        let whole = rows.flatMap(\.cells).filter {
            $0.contains(" ") && $0.contains(where: \.isLetter)
        }
        return (parted + whole).filter { WrittenDate($0) != nil }
    }

    private func spelledOut(_ cell: String) -> String? {
        guard cell.utf8.contains(where: \.isDigit), WrittenDate(cell) == nil else { return nil }

        let date = Self.withUsualYear(cell) ?? withYear(cell)
        return date.flatMap { WrittenDate($0) == nil ? nil : $0 }
    }

    private static func withUsualYear(_ cell: String) -> String? {
        if let zone = cell.firstIndex(of: "[") {
            return String(cell[..<zone].prefix(while: \.isNumber))
        }
        guard WrittenAmount(cell) == nil else { return nil }

        let parts = cell.split { !$0.isNumber }.prefix(3)
        let numbers = parts.compactMap { Int($0) }
        guard numbers.count == 3, cell.first?.isNumber == true else { return nil }

        if buddhistYears.contains(numbers[2]) {
            return "\(numbers[0])/\(numbers[1])/\(numbers[2] - yearsOfBuddhistEraBeforeOurs)"
        }
        if taiwaneseYears.contains(numbers[0]) {
            return "\(numbers[0] + yearsBeforeTaiwaneseEra)-\(numbers[1])-\(numbers[2])"
        }
        return parts[0].count == 4 ? parts.joined(separator: "-") : nil
    }

    /// Adds the year that puts the date near the file's period, if only one does.
    private func withYear(_ cell: String) -> String? {
        guard let period, cell.hasSuffix(".") || WrittenAmount(cell) == nil else { return nil }

        let middle = (period.lowerBound.ordinal + period.upperBound.ordinal) / 2
        let separator = cell.contains("/") ? "/" : " "
        let years = period.lowerBound.year - 1...period.upperBound.year + 1
        let distances = years.compactMap { year -> (text: String, days: Int)? in
            let text = cell.hasSuffix(".") ? "\(cell)\(year)" : "\(cell)\(separator)\(year)"
            let days = [DateOrder.dmy, .mdy].compactMap { WrittenDate(text)?.day(in: $0) }
            return days.map { abs($0.ordinal - middle) }.min().map { (text, $0) }
        }
        let nearest = distances.min { first, second in first.days < second.days }
        guard let nearest, nearest.days <= Self.mostDaysFromPeriod else { return nil }
        return nearest.text
    }

    /// Fails for dates that are too far apart to show a year.
    private static func period(of dates: [WrittenDate]) -> ClosedRange<CalendarDay>? {
        guard let order = WrittenDate.orders(fitting: dates).first else { return nil }

        let days = dates.compactMap { $0.day(in: order) }
        guard let first = days.min(), let last = days.max(),
            last.ordinal - first.ordinal <= 2 * mostDaysFromPeriod
        else { return nil }
        return first...last
    }
}
