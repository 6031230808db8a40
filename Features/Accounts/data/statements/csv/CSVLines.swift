import CoreFiles

/// Accounts for each line of a CSV file: as a transaction, or as skipped for a reason.
struct CSVLines {
    private(set) var written = WrittenStatement()
    /// The account that each transaction names, if the file has such a column.
    private(set) var owners: [String] = []
    private let sample: CSVSample
    private let cells: CSVCells
    private var knownDates: Set<String> = []
    private var followsTransaction = false
    /// A title such as "Pending transactions", until the next line that is no transaction.
    private var pendingTitle: String?

    init(_ sample: CSVSample, _ layout: CSVLayout, lineCount: Int) {
        (self.sample, cells) = (sample, CSVCells(layout))
        (written.signs, written.currency) = (layout.signs, layout.currency)
        if layout.isOwnExport { written.origin = .export }
        written.rows.reserveCapacity(lineCount)
        written.doubts = layout.doubts
    }

    mutating func add(_ line: CSVRow) {
        let row = cells.row(line)
        guard let reason = reasonToSkip(row, line) else {
            written.rows.append(row)
            if cells.account != nil { owners.append(line[cells.account]) }
            followsTransaction = true
            return
        }
        written.skip(line.line, reason)
        if case .continuation = reason, let last = written.rows.indices.last {
            written.rows[last].note += " \(row.payee) \(row.note)"
        } else {
            followsTransaction = false
        }
        if WrittenDate(row.date) == nil {
            pendingTitle =
                if case .notPosted(let title) = reason, line.filledCount == 1 { title } else { nil }
        }
        if reason == .summary { noteBalance(in: line) }
        if line.line < sample.firstLine { noteCurrency(in: line) }
    }

    private mutating func reasonToSkip(_ row: WrittenStatement.Row, _ line: CSVRow) -> SkippedLine
        .Reason?
    {
        if let word = cells.hindrance(line), line.cells != sample.header?.cells {
            return .notPosted(word)
        }
        let own = row.signed.isEmpty ? row.paidOut.isEmpty ? row.paidIn : row.paidOut : row.signed
        let amount = own.isEmpty ? row.fee : own
        guard knownDates.contains(row.date) || WrittenDate(row.date) != nil else {
            return reasonToSkip(undated: row, amount: amount, line)
        }
        if knownDates.count < 10_000 { knownDates.insert(row.date) }
        if written.origin != .export,
            row.payee.isEmpty
                ? line.cells.contains(where: Vocabulary.isBalance) : Vocabulary.isBalance(row.payee)
        {
            return .summary
        }
        if let pendingTitle, cells.hasBalance, row.balance.isEmpty {
            return .notPosted(pendingTitle)
        }
        if line.line < sample.firstLine {
            return WrittenAmount(amount) == nil || isSummary(line) ? .text : .unreadable(.columns)
        }
        if isShifted(line) { return .unreadable(.columns) }
        if amount.isEmpty {
            if WrittenAmount(row.balance) != nil && row.payee.isEmpty || isSummary(line) {
                return .summary
            }
            return line.filledCount == 1 ? .text : .unreadable(.amount(""))
        }
        return cells.direction != nil && cells.side(of: line) == nil
            ? .unreadable(.direction(line[cells.direction])) : nil
    }

    private func reasonToSkip(undated row: WrittenStatement.Row, amount: String, _ line: CSVRow)
        -> SkippedLine.Reason
    {
        if line.cells == sample.header?.cells { return .header }
        if Vocabulary.notPosted.match(.init(row.date)) { return .notPosted(row.date) }
        let meansDate =
            row.date.utf8.first?.isDigit == true && row.date.utf8.count { $0.isDigit } >= 4
        let hasAmount = amount.utf8.contains(where: \.isDigit)
        if !(meansDate && hasAmount) && isSummary(line) || Vocabulary.isBalance(row.payee) {
            return .summary
        }
        // Without a header, a first line that has its date and amount elsewhere is about the account.
        let isTitle = line.line == sample.firstLine && !meansDate && !hasAmount
        if line.line < sample.firstLine || isTitle { return .text }
        if hasAmount, meansDate || WrittenAmount(amount) != nil {
            return .unreadable(.date(row.date))
        }
        // A row that slid sideways, or that is written with another separator.
        if line.looksLikeTransaction || meansDate && row.date.contains(where: ",;\t".contains) {
            return .unreadable(.columns)
        }
        guard followsTransaction, row.date.isEmpty, !row.payee.isEmpty, let last = written.rows.last
        else {
            return .text
        }
        return .continuation(of: last.line)
    }

    /// Cells past the header's are harmless at the end of a text, but not where an unquoted `1,234.50` was cut in two.
    private func isShifted(_ line: CSVRow) -> Bool {
        let extra = line.cells.dropFirst(sample.columns.count)
        if extra.contains(where: { !$0.isEmpty }), let last = cells.money.last,
            WrittenAmount(line[last + 1]) != nil
        {
            return true
        }
        return cells.money.contains { column in
            let (cell, next) = (line[column].utf8, line[column + 1].utf8)
            guard cell.last?.isDigit == true, next.first?.isDigit == true,
                !cell.contains(UInt8(ascii: "."))
            else {
                return false
            }
            let isRest =
                next.prefix(while: \.isDigit).count == 3
                && next.dropFirst(3).first == UInt8(ascii: ".")
            let isOutOfPlace = !extra.isEmpty && line.cells.count > sample.narrowest
            return (isOutOfPlace || isRest && (!extra.isEmpty || cells.holdsText(column + 1)))
                && WrittenAmount(line[column + 1]) != nil
        }
    }

    private func isSummary(_ line: CSVRow) -> Bool {
        line.cells.contains {
            !$0.isEmpty && (Vocabulary.total.match(.init($0)) || Vocabulary.isBalance($0))
        }
    }

    private mutating func noteBalance(in line: CSVRow) {
        let words = line.cells.map(Phrases.Words.init)
        guard
            let amount = line.cells.last(where: {
                WrittenAmount($0) != nil && WrittenDate($0) == nil
            })
        else {
            return
        }
        if words.contains(where: Vocabulary.opening.match) {
            if written.opening.isEmpty { written.opening = amount }
        } else if words.contains(where: Vocabulary.closing.match) {
            written.closing = amount
        }
    }

    private mutating func noteCurrency(in line: CSVRow) {
        guard written.currency.isEmpty, Currency(code: line[1]) != nil,
            Heading(line[0]).names(.currency)
        else {
            return
        }
        written.currency = line[1]
    }
}
