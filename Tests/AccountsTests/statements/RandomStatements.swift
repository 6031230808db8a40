import CoreDomain
import TestSupport

@testable import Accounts

/// Makes up transactions, and writes them in the many ways that banks do.
struct RandomStatements {
    struct Row: Equatable {
        let date: CalendarDay
        let cents: Int
        let payee: String
    }

    private enum DateStyle: CaseIterable {
        case iso, dayFirst, monthFirstWithTime
    }

    private enum SignStyle: CaseIterable {
        case twoColumns, directionWord, leadingMinus, parentheses, trailingMinus
    }

    private struct Marks {
        let grouping: String
        let decimal: String
    }

    private static let allMarks = [
        Marks(grouping: ",", decimal: "."),
        Marks(grouping: ".", decimal: ","),
        Marks(grouping: " ", decimal: ","),
        Marks(grouping: "", decimal: "."),
    ]

    var random: SeededGenerator

    init(seed: Int) {
        random = SeededGenerator(seed: seed)
    }

    /// Oldest first, and often with equal rows. The first is money out, has cents and is dated
    /// after the 12th, so that no file that has it is ambiguous.
    mutating func rows() -> [Row] {
        var date = CalendarDay(ordinal: 20_470)
        var rows = [Row(date: date, cents: -1234, payee: "First")]
        for _ in 0..<random.number(in: 3...20) {
            date = date.adding(days: random.number(in: 0...2))
            let income = random.number(in: 1...9_000_000)
            let expense = -random.number(in: 1...500_000)
            let cents = random.pick([-250, -250, income, expense])
            let payee = random.pick(["Café Zoë", "A & B, Ltd", "Bus; tram"])
            rows.append(Row(date: date, cents: cents, payee: payee))
        }
        return rows
    }

    /// The rows as CSV, as OFX and as QIF.
    mutating func files(of rows: [Row]) -> [String] {
        [csvFile(of: rows), ofxFile(of: rows), qifFile(of: rows)]
    }

    private mutating func csvFile(of rows: [Row]) -> String {
        let separator = random.pick([",", ";", "\t", "|"])
        let dateStyle = random.pick(DateStyle.allCases)
        let signStyle = random.pick(SignStyle.allCases)
        let marks = random.pick(Self.allMarks)

        var table = [["My statement"], ["Date", "Payee"] + Self.headings(for: signStyle)]
        for row in rows {
            let amounts = Self.cells(for: row.cents, style: signStyle, marks: marks)
            table.append([Self.text(for: row.date, style: dateStyle), row.payee] + amounts)
        }
        let lines = table.map { cells in
            let quoted = cells.map { cell in cell.contains(separator) ? "\"\(cell)\"" : cell }
            return quoted.joined(separator: separator)
        }
        return lines.joined(separator: "\n")
    }

    private mutating func ofxFile(of rows: [Row]) -> String {
        let closingTag = random.pick(["", "</STMTTRN>"])
        let records = rows.map { row in
            let amount = dollars(row.cents).decimal
            return "<STMTTRN><DTPOSTED>\(row.date)<TRNAMT>\(amount)<NAME>\(row.payee)\(closingTag)"
        }
        return "<OFX><STMTRS>\(records.joined(separator: "\n"))</OFX>"
    }

    private func qifFile(of rows: [Row]) -> String {
        let records = rows.map { row in
            let date = "\(row.date.month)/\(row.date.day)/\(row.date.year)"
            return "D\(date)\nT\(dollars(row.cents).grouped)\nP\(row.payee)\n^\n"
        }
        return "!Type:Bank\n" + records.joined()
    }

    private static func headings(for style: SignStyle) -> [String] {
        switch style {
        case .twoColumns: ["Debit", "Credit"]
        case .directionWord: ["Amount", "Type"]
        case .leadingMinus, .parentheses, .trailingMinus: ["Amount"]
        }
    }

    private static func cells(for cents: Int, style: SignStyle, marks: Marks) -> [String] {
        let wholeAndCents = dollars(abs(cents)).grouped.split(separator: ".")
        let whole = wholeAndCents[0].replacing(",", with: marks.grouping)
        let size = "\(whole)\(marks.decimal)\(wholeAndCents[1])"
        let isMoneyOut = cents < 0

        return switch style {
        case .twoColumns: isMoneyOut ? [size, ""] : ["", size]
        case .directionWord: [size, isMoneyOut ? "DR" : "CR"]
        case .leadingMinus: [isMoneyOut ? "-\(size)" : size]
        case .parentheses: [isMoneyOut ? "($\(size))" : "$\(size)"]
        case .trailingMinus: [isMoneyOut ? "\(size)-" : size]
        }
    }

    private static func text(for date: CalendarDay, style: DateStyle) -> String {
        switch style {
        case .iso: "\(date)"
        case .dayFirst: "\(date.day).\(date.month).\(date.year)"
        case .monthFirstWithTime: "\(date.month)/\(date.day)/\(date.year) 23:59"
        }
    }
}
