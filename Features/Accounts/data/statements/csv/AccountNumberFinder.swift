import CoreFiles

/// Finds the number of the account that a CSV file is about, above the table or in a column.
///
///     IBAN;DE02 1203 0000 0000 2020 51           an IBAN, under any label
///     Account number:;0235 00123456              another number, under a known label
///
///     NL44RABO0123456789,2026-03-14,Bakery,-4.20   the same number on every row
///     NL44RABO0123456789,2026-03-16,Wages,9.00
struct AccountNumberFinder {
    /// A card is often known by its last four digits.
    private static let fewestDigits = 4
    /// Without a heading, a shorter number could be any code.
    private static let fewestUnheadedDigits = 8
    /// Two rows may well have the same other party.
    private static let fewestRowsThatShowOwnNumber = 3

    let sample: CSVSample

    /// The number in capitals and without spaces, as other formats write it.
    func accountNumber() -> String? {
        let number = iban() ?? labelledNumber() ?? sample.columns.first(where: isOwn)?.cells.first
        return number.map(Self.compact)
    }

    private func iban() -> String? {
        let cells = sample.preamble.flatMap(\.cells).map(Self.compact)
        let ibans = cells.filter { $0.wholeMatch(of: /[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}/) != nil }
        return ibans.first { Self.digitCount(of: $0) >= Self.fewestUnheadedDigits }
    }

    private func labelledNumber() -> String? {
        for row in sample.preamble {
            let label = Heading(row[0])
            guard label.namesAccountNumber || label.names(.account) else { continue }

            if let number = row.cells.dropFirst().first(where: Self.couldBeNumber) {
                return number
            }
        }
        return nil
    }

    /// A number further along the row is more often the other party's.
    private func isOwn(_ column: CSVColumn) -> Bool {
        guard column.distinctCount == 1, let text = column.cells.first, Self.couldBeNumber(text)
        else { return false }

        let isHeaded = column.heading.namesAccountNumber || column.heading.names(.account)
        guard column.index == 0 else {
            return isHeaded && column.cells.count >= Self.fewestRowsThatShowOwnNumber
        }
        let isLong = Self.digitCount(of: text) >= Self.fewestUnheadedDigits
        return isHeaded || (isLong && column.cells.count > 1)
    }

    private static func couldBeNumber(_ text: String) -> Bool {
        digitCount(of: text) >= fewestDigits && WrittenDate(text) == nil
    }

    private static func digitCount(of text: String) -> Int {
        text.utf8.count(where: \.isDigit)
    }

    private static func compact(_ text: String) -> String {
        text.uppercased().filter { character in !character.isWhitespace && character != "'" }
    }
}
