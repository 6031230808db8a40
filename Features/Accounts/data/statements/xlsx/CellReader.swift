import CoreDomain
import CoreFiles
import Foundation

/// Gives the cells of a workbook as text: dates as `2026-03-01`, and numbers as `-4.20`.
struct CellReader {
    /// A spreadsheet is exact to this many digits. `4.2000000000000002` is 4.2.
    private static let exactDigits = 15
    /// No currency has more decimals. Beyond them is only the error that sums have gathered.
    private static let mostDecimals = 8
    private static let usualDecimals = 2
    /// The numbers that the two date systems give to 1970-01-01.
    private static let epochFrom1900 = 25_569
    private static let epochFrom1904 = 24_107
    /// Spreadsheets have no date after the year 9999.
    private static let dayNumbers = 1.0..<2_957_004.0
    private static let secondsPerDay = 86_400.0
    private static let minutesPerDay = 1440.0

    let sharedStrings: [String]
    let styles: [NumberStyle]
    let countsFrom1904: Bool

    /// A string is one text or several runs. Its phonetic reading, in `rPh`, is left out.
    static func string(in element: MarkupElement) -> String {
        let runs = [element] + element.all("r")
        let text = runs.compactMap { $0["t"]?.text }.joined()
        guard text.contains("_x00") else { return text }

        // A control code, such as a carriage return, is written as `_x000D_`.
        return text.replacing(/_x00[01][0-9A-F]_/, with: " ")
    }

    static func holdsNumber(_ cell: MarkupElement) -> Bool {
        cell.attributes["t", default: "n"] == "n"
    }

    func text(of cell: MarkupElement) throws(AccountsError) -> String {
        let value = cell.text(at: "v")
        if let inline = cell["is"] {
            return Self.string(in: inline)
        }
        // A formula whose result was not saved must not pass for an empty cell.
        guard !value.isEmpty else {
            return cell["f"] != nil && Self.holdsNumber(cell) ? "#N/A" : ""
        }

        if cell.attributes["t"] == "s" {
            guard let index = Int(value), sharedStrings.indices.contains(index) else {
                throw .statement(.damagedWorkbook)
            }
            return sharedStrings[index]
        }
        if cell.attributes["t"] == "b" {
            return value == "1" ? "TRUE" : "FALSE"
        }
        guard Self.holdsNumber(cell), let number = Double(value), number.isFinite else {
            return value
        }
        return text(of: number, written: value, in: style(of: cell))
    }

    private func style(of cell: MarkupElement) -> NumberStyle {
        guard let index = Int(cell.attributes["s", default: "0"]), styles.indices.contains(index)
        else { return .plain }
        return styles[index]
    }

    private func text(of number: Double, written: String, in style: NumberStyle) -> String {
        switch style {
        case .date where Self.dayNumbers.contains(number):
            // Half a second keeps a midnight that was stored a little short on its own day.
            let dayNumber = Int(number + 0.5 / Self.secondsPerDay)
            let epoch = countsFrom1904 ? Self.epochFrom1904 : Self.epochFrom1900
            return CalendarDay(ordinal: dayNumber - epoch).description
        case .timeOfDay where number >= 0:
            let minutes = Int(number.truncatingRemainder(dividingBy: 1) * Self.minutesPerDay)
            return "\((minutes / 60).padded(to: 2)):\((minutes % 60).padded(to: 2))"
        case .plain where Int(written) != nil:
            return written
        default:
            return Self.decimal(number)
        }
    }

    private static func decimal(_ number: Double) -> String {
        let wholeDigits = String(format: "%.0f", abs(number)).count
        var decimals = max(usualDecimals, min(mostDecimals, exactDigits - wholeDigits))
        var text = String(format: "%.\(decimals)f", number)
        while decimals > usualDecimals, text.hasSuffix("0") {
            text.removeLast()
            decimals -= 1
        }
        return text
    }
}
