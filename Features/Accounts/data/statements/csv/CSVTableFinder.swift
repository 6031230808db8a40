import CoreFiles

/// Finds the table of transactions among the first rows of a CSV file.
struct CSVTableFinder {
    /// A row that may be the header.
    private struct Candidate {
        let row: CSVRow
        let knownHeadingCount: Int
        var transactionCount = 0
    }

    /// A month without transactions may still have this many dated balances in its preamble.
    private static let mostDatedPreambleRows = 5

    /// The number of cells that most transactions have.
    let usualWidth: Int
    private let rows: [CSVRow]
    /// The rows that have a date and an amount.
    private let datedRows: [CSVRow]

    init(rows: [CSVRow]) {
        self.rows = rows
        datedRows = rows.filter(\.looksLikeTransaction)
        usualWidth = Self.commonestWidth(of: datedRows)
    }

    func header() -> CSVRow? {
        headerInKnownWords() ?? headerInUnknownWords()
    }

    func transactions(under header: CSVRow?) -> [CSVRow] {
        if let header {
            return datedRows.filter { $0.line > header.line }
        }
        return startsWithDatedTitle ? Array(datedRows.dropFirst()) : datedRows
    }

    /// Where the table starts if it has no header. A row that is about as full as a transaction
    /// counts as one, so that a broken first row is reported and not taken for a preamble.
    var firstLineWithoutHeader: Int {
        let fewestFilled = datedRows.map(\.filledCount).min() ?? 0
        let first = rows.first { row in
            row.filledCount >= fewestFilled - 1 && row.filledCount > 1 && !row.holdsOnlyWords
        }
        return first?.line ?? 0
    }

    /// A first row whose date stands elsewhere than in the next two is about the account.
    ///
    ///     Account,2026-03-31,54.00
    ///     2026-03-02,Bakery,-4.20
    ///     2026-03-03,Wages,9.00
    private var startsWithDatedTitle: Bool {
        let places = datedRows.prefix(3).map(\.indexOfFirstDate)
        return places.count == 3 && places[0] != places[1] && places[1] == places[2]
    }

    /// Of the rows that look like a header, the one with the most transactions under it.
    private func headerInKnownWords() -> CSVRow? {
        let mayBeEmptyMonth = datedRows.count <= Self.mostDatedPreambleRows
        let candidates = headerCandidates().filter { $0.transactionCount > 0 || mayBeEmptyMonth }
        let best = candidates.max { first, second in
            (first.transactionCount, first.knownHeadingCount)
                < (second.transactionCount, second.knownHeadingCount)
        }
        return best?.row
    }

    /// A header that is repeated on each page counts as one candidate.
    private func headerCandidates() -> [Candidate] {
        let datedLines = Set(datedRows.map(\.line))
        var candidates: [Candidate] = []
        var current: Int?
        for row in rows {
            if datedLines.contains(row.line) {
                guard let current else { continue }
                candidates[current].transactionCount += 1
            } else if let repeated = candidates.firstIndex(where: { $0.row.cells == row.cells }) {
                current = repeated
            } else if row.looksLikeHeader {
                current = candidates.count
                let knownCount = row.headings.count(where: \.isKnown)
                candidates.append(Candidate(row: row, knownHeadingCount: knownCount))
            }
        }
        return candidates
    }

    /// A header such as `Ημέρα;Αιτία;Ποσό` is a row of words that is as full as the first
    /// transaction, and stands just above it.
    private func headerInUnknownWords() -> CSVRow? {
        guard let first = datedRows.first(where: { $0.cells.count >= usualWidth }),
            let above = rows.last(where: { $0.line < first.line }),
            above.holdsOnlyWords,
            above.filledCount >= first.filledCount
        else { return nil }
        return above
    }

    /// Of two widths that are equally common, it takes the wider.
    private static func commonestWidth(of rows: [CSVRow]) -> Int {
        var countsByWidth: [Int: Int] = [:]
        for row in rows {
            countsByWidth[row.cells.count, default: 0] += 1
        }
        let commonest = countsByWidth.max { first, second in
            (first.value, first.key) < (second.value, second.key)
        }
        return commonest?.key ?? 0
    }
}
