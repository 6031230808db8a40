import CoreFiles

/// The first rows of a CSV file, sorted into its header and its columns of transactions.
struct CSVSample {
    static let size = 1000
    static let widthLimit = 200

    let header: CSVRow?
    /// The rows that have a date and an amount.
    let rows: [CSVRow]
    let columns: [CSVColumn]
    /// The lines before this are a preamble.
    let firstLine: Int
    /// The fewest cells that a transaction has.
    let narrowest: Int
    let spreadsheet: SpreadsheetNumbers

    init(_ bytes: [UInt8]) throws {
        var (reader, all, cellCount) = (CSVReader(bytes: bytes), [CSVRow](), 0)
        while all.count < Self.size, cellCount < 30 * Self.size, let row = try reader.next() {
            guard row.cells.dropFirst(Self.widthLimit).allSatisfy(\.isEmpty) else {
                throw AccountsError.statement(.tooManyColumns(limit: Self.widthLimit))
            }
            all.append(row)
            cellCount += row.cells.count
        }
        spreadsheet = SpreadsheetNumbers(all)
        all = all.map(spreadsheet.mended)
        let data = all.filter(\.looksLikeTransaction)
        let usualWidth = data.map(\.cells.count).commonest ?? 0
        let firstUsual = data.first { $0.cells.count >= usualWidth } ?? data.first
        let header =
            Self.knownHeader(in: all, data: data)
            ?? firstUsual.flatMap { Self.header(above: $0, in: all) }
        // A first line whose date stands elsewhere than the next rows' is about the account.
        let places = data.prefix(3).map { $0.cells.firstIndex { WrittenDate($0) != nil } }
        let hasTitle =
            header == nil && places.count == 3 && places[0] != places[1] && places[1] == places[2]
        let rows = data.dropFirst(hasTitle ? 1 : 0).filter { $0.line > header?.line ?? 0 }
        (self.header, self.rows) = (header, rows)
        narrowest = rows.map(\.cells.count).min() ?? 0
        // With no header, a row as full as the transactions is one of them, even if it is broken.
        let fewest = data.map(\.filledCount).min() ?? 0
        firstLine =
            header?.line ?? all.first {
                $0.filledCount >= fewest - 1 && $0.filledCount > 1 && !$0.holdsOnlyWords
            }?.line
            ?? 0
        columns = (0..<min(header?.cells.count ?? usualWidth, Self.widthLimit)).map {
            CSVColumn($0, heading: Heading(header?[$0] ?? ""), rows: rows)
        }
    }

    /// The headings, or else what kind of cell each column holds.
    var layout: String {
        let kinds = columns.map {
            $0.holdsDates
                ? "date" : $0.filledCount == 0 ? "" : $0.mayHoldAmounts ? "number" : "text"
        }
        return "csv " + (header?.cells.map(\.folded) ?? kinds).joined(separator: "|")
    }

    /// Of the rows that name a date and something else, the one that heads the most transactions.
    private static func knownHeader(in all: [CSVRow], data: [CSVRow]) -> CSVRow? {
        let dataLines = Set(data.map(\.line))
        var found: [(row: CSVRow, heads: Int, known: Int)] = []
        var current: Int?
        for row in all {
            if dataLines.contains(row.line) {
                if let current { found[current].heads += 1 }
            } else if let repeated = found.firstIndex(where: { $0.row.cells == row.cells }) {
                current = repeated
            } else if row.looksLikeHeader {
                current = found.count
                found.append((row, 0, row.knownHeadings.count))
            }
        }
        // A month without transactions may still have a dated balance in its preamble.
        return found.filter { $0.heads > 0 || data.count <= 5 }.max {
            ($0.heads, $0.known) < ($1.heads, $1.known)
        }?.row
    }

    /// A header in another language is a row of words, as full as a transaction and just above the first.
    private static func header(above first: CSVRow, in all: [CSVRow]) -> CSVRow? {
        guard let row = all.last(where: { $0.line < first.line }), row.holdsOnlyWords else {
            return nil
        }
        return row.filledCount >= first.filledCount ? row : nil
    }
}

extension CSVRow {
    var filledCount: Int { cells.count { !$0.isEmpty } }

    var looksLikeTransaction: Bool {
        guard let date = cells.firstIndex(where: { WrittenDate($0) != nil }) else { return false }
        return cells.indices.contains { $0 != date && WrittenAmount(cells[$0]) != nil }
    }

    var looksLikeHeader: Bool {
        guard holdsOnlyWords, filledCount > 1 else { return false }
        let known = knownHeadings
        return known.count > 1 && known.contains { $0.names(.date) }
            && known.contains { $0.names(.amount, .debit, .credit, .payee, .balance) }
    }

    fileprivate var knownHeadings: [Heading] {
        cells.prefix(CSVSample.widthLimit).map(Heading.init).filter(\.isKnown)
    }
    fileprivate var holdsOnlyWords: Bool {
        cells.allSatisfy { WrittenDate($0) == nil && WrittenAmount($0) == nil }
    }
}

extension [Int] {
    fileprivate var commonest: Int? {
        Dictionary(map { ($0, 1) }, uniquingKeysWith: +).max {
            ($0.value, $0.key) < ($1.value, $1.key)
        }?.key
    }
}
