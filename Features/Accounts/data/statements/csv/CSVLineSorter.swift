import CoreFiles

/// Accounts for each line of a CSV file, either as a transaction or as skipped for a reason.
///
///     Date;Payee;Amount;Status             the header
///     01.03.2026;Opening balance;100,00    a summary
///     13.03.2026;Garage;-40,00             a transaction
///     ;Pump 4                              continues that transaction
///     14.03.2026;Cinema;-9,00;Pending      not posted
///     31.02.2026;Bakery;-4,20              unreadable, which stops the import
struct CSVLineSorter {
    /// The cache of dates stops growing here. Further dates are parsed each time.
    private static let mostCachedDates = 10_000
    /// Even `1.3.26` has this many digits.
    private static let fewestDigitsInDate = 4

    private(set) var statement = WrittenStatement()
    /// The account that each transaction names, if the file has such a column.
    private(set) var accountOfRows: [String] = []

    /// The words in the column of directions that nothing explains, the first few of them.
    private(set) var unknownDirections: [String] = []

    private let sample: CSVSample
    private let rowReader: CSVRowReader
    private let shiftDetector: ShiftedCellDetector
    private var unusedFee: CSVLayout.UnusedFee?
    private var cachedDates: Set<String> = []
    private var followsTransaction = false
    /// A title such as "Pending transactions". It holds until the next line without a date.
    private var pendingTitle: String?

    init(sample: CSVSample, layout: CSVLayout, lineCount: Int) {
        self.sample = sample
        rowReader = CSVRowReader(layout)
        shiftDetector = ShiftedCellDetector(sample: sample, layout: layout)
        unusedFee = layout.unusedFee

        statement.origin = layout.isOwnExport ? .export : .csv
        statement.signs = layout.signs
        statement.currency = layout.currency
        statement.ambiguities = layout.ambiguities
        statement.unusedAnswers = layout.unusedAnswers
        statement.rows.reserveCapacity(lineCount)
    }

    mutating func add(_ line: CSVRow) {
        var row = rowReader.row(from: line)
        row.doubt = rowReader.doubt(about: line)
        if row.firstAmount.isEmpty, row.doubt == nil, WrittenAmount(row.balance) != nil {
            row.doubt = .noAmount
        }

        if let reason = reasonToSkip(row, line) {
            skip(row, line, as: reason)
        } else {
            keep(row, line)
        }
    }

    private mutating func keep(_ row: WrittenStatement.Row, _ line: CSVRow) {
        statement.rows.append(row)
        if let column = rowReader.accountColumn {
            accountOfRows.append(Self.account(in: line[column]))
        }
        followsTransaction = true
        noteFirstFee(in: line)
    }

    /// A quote mark that has lost its partner does not make another account.
    private static func account(in cell: String) -> String {
        cell.utf8.contains(ASCII.quote) ? cell.filter { $0 != "\"" } : cell
    }

    private mutating func skip(
        _ row: WrittenStatement.Row,
        _ line: CSVRow,
        as reason: SkippedLine.Reason
    ) {
        statement.skip(line: line.line, as: reason)

        if case .continuation = reason, let last = statement.rows.indices.last {
            statement.rows[last].continueText(with: "\(row.payee) \(row.note)")
        } else {
            followsTransaction = false
        }
        if WrittenDate(row.date) == nil {
            pendingTitle = nil
            if case .notPosted(let title) = reason, line.filledCount == 1 {
                pendingTitle = title
            }
        }
        if reason == .summary {
            noteBalance(in: line)
        }
        if isInPreamble(line) {
            noteCurrency(in: line)
        }
        noteFlaw(of: row, reason)
    }

    // MARK: - Why a line is no transaction

    private mutating func reasonToSkip(
        _ row: WrittenStatement.Row,
        _ line: CSVRow
    ) -> SkippedLine.Reason? {
        if let word = rowReader.wordToSkip(in: line) {
            return .notPosted(word)
        }
        let reason =
            isDate(row.date) ? reasonToSkip(dated: row, line) : reasonToSkip(undated: row, line)

        // A pending row that is whole is kept for now, because the balance may count it.
        if case .notPosted(let word) = row.doubt, reason != nil, reason != .header {
            return .notPosted(word)
        }
        return reason
    }

    private func reasonToSkip(dated row: WrittenStatement.Row, _ line: CSVRow) -> SkippedLine
        .Reason?
    {
        if namesBalance(row, line) {
            return .summary
        }
        if let pendingTitle, rowReader.balanceColumn != nil, row.balance.isEmpty {
            return .notPosted(pendingTitle)
        }
        if isInPreamble(line) {
            let isHarmless = WrittenAmount(row.firstAmount) == nil || hasSummaryLabel(line)
            return isHarmless ? .text : .unreadable(.columns)
        }
        if shiftDetector.isShifted(line) {
            return .unreadable(.columns)
        }
        if row.firstAmount.isEmpty {
            return reasonToSkip(withoutAmount: row, line)
        }
        if let column = rowReader.directionColumn, rowReader.direction(of: line) == nil {
            let isZero = WrittenAmount(row.firstAmount)?.isZero == true
            return isZero ? nil : .unreadable(.direction(line[column]))
        }
        return nil
    }

    private func reasonToSkip(
        withoutAmount row: WrittenStatement.Row,
        _ line: CSVRow
    ) -> SkippedLine.Reason? {
        let isBareBalance = WrittenAmount(row.balance) != nil && row.payee.isEmpty
        if isBareBalance || hasSummaryLabel(line) {
            return .summary
        }
        guard row.doubt != .noAmount else { return nil }

        if let column = columnOfHeldAmount(in: line) {
            return .notPosted(column.heading.text)
        }
        return line.filledCount == 1 ? .text : .unreadable(.amount(""))
    }

    /// Some banks put the amount of a pending row in a column of its own.
    ///
    ///     Date;       Text;   Amount; Reserved amount
    ///     18.03.2026; Bakery;       ; -4,20
    private func columnOfHeldAmount(in line: CSVRow) -> CSVColumn? {
        sample.columns.first { column in
            HeadingVocabulary.heldAmount.match(column.heading.text)
                && WrittenAmount(line[column.index])?.isZero == false
        }
    }

    private func reasonToSkip(
        undated row: WrittenStatement.Row,
        _ line: CSVRow
    ) -> SkippedLine.Reason {
        if isHeader(line) {
            return .header
        }
        if Vocabulary.notPosted.match(row.date) || Vocabulary.noDateYet.match(row.date) {
            return .notPosted(row.date)
        }

        let hasBrokenDate = looksLikeBrokenDate(row.date)
        let hasAmount = row.firstAmount.utf8.contains(where: \.isDigit)
        // `2026-02-31,Total,-1.00` may be a purchase at a shop called Total.
        let mayBePurchase = hasBrokenDate && hasAmount
        if (!mayBePurchase && hasSummaryLabel(line)) || Vocabulary.namesBalance(row.payee) {
            return .summary
        }
        // Without a header, a first line with its date and amount elsewhere is about the account.
        let isTitle = line.line == sample.firstTableLine && !hasBrokenDate && !hasAmount
        if isInPreamble(line) || isTitle {
            return .text
        }
        if mayBePurchase || (hasAmount && WrittenAmount(row.firstAmount) != nil) {
            return .unreadable(.date(row.date))
        }
        // In a file of commas, all of `2026-03-03;Shop;-1.00` lands in the date's cell.
        let hasOtherSeparator = hasBrokenDate && row.date.contains(where: ",;\t".contains)
        if line.looksLikeTransaction || hasOtherSeparator {
            return .unreadable(.columns)
        }
        return continuedLine(by: row).map { .continuation(of: $0) } ?? .text
    }

    /// Text without a date, just below a transaction, is the rest of its description.
    private func continuedLine(by row: WrittenStatement.Row) -> Int? {
        guard followsTransaction, row.date.isEmpty, !row.payee.isEmpty else { return nil }
        return statement.rows.last?.line
    }

    private mutating func isDate(_ text: String) -> Bool {
        if cachedDates.contains(text) {
            return true
        }
        guard WrittenDate(text) != nil else { return false }

        if cachedDates.count < Self.mostCachedDates {
            cachedDates.insert(text)
        }
        return true
    }

    private func looksLikeBrokenDate(_ text: String) -> Bool {
        text.utf8.first?.isDigit == true
            && text.utf8.count(where: \.isDigit) >= Self.fewestDigitsInDate
    }

    private func isHeader(_ line: CSVRow) -> Bool {
        line.cells == sample.header?.cells
    }

    private func isInPreamble(_ line: CSVRow) -> Bool {
        line.line < sample.firstTableLine
    }

    /// The app's own export has no summaries, whatever the user has called a payee.
    private func namesBalance(_ row: WrittenStatement.Row, _ line: CSVRow) -> Bool {
        guard statement.origin != .export else { return false }

        if row.payee.isEmpty {
            return line.cells.contains(where: Vocabulary.namesBalance)
        }
        return Vocabulary.namesBalance(row.payee)
    }

    private func hasSummaryLabel(_ line: CSVRow) -> Bool {
        line.cells.contains { cell in
            !cell.isEmpty && (Vocabulary.total.match(cell) || Vocabulary.namesBalance(cell))
        }
    }

    // MARK: - What a line says about the whole file

    /// Notes the unreadable lines that an answer or a sum may still explain.
    private mutating func noteFlaw(of row: WrittenStatement.Row, _ reason: SkippedLine.Reason) {
        switch reason {
        case .unreadable(.direction(let word)):
            let hasRoom = unknownDirections.count < WordMeanings.mostWordsInQuestion
            if hasRoom, !unknownDirections.contains(word) {
                unknownDirections.append(word)
            }
        case .unreadable(.date(let text)) where !looksLikeBrokenDate(text):
            statement.undatedRows.append(row)
        default:
            break
        }
    }

    /// Keeps the first opening balance and the last closing balance.
    private mutating func noteBalance(in line: CSVRow) {
        let amount = line.cells.last { cell in
            WrittenAmount(cell) != nil && WrittenDate(cell) == nil
        }
        guard let amount else { return }

        if line.cells.contains(where: Vocabulary.openingBalance.match) {
            if statement.openingBalance.isEmpty {
                statement.openingBalance = amount
            }
        } else if line.cells.contains(where: Vocabulary.closingBalance.match) {
            statement.closingBalance = amount
        }
    }

    /// Reads a line of the preamble such as `Currency,SEK`.
    private mutating func noteCurrency(in line: CSVRow) {
        let label = line[0]
        let code = line[1]
        if statement.currency.isEmpty, Currency(code: code) != nil, Heading(label).names(.currency)
        {
            statement.currency = code
        }
    }

    /// A first fee that comes after the sampled rows raises the question that they did not.
    private mutating func noteFirstFee(in line: CSVRow) {
        guard let fee = unusedFee,
            line.line > sample.lastLine,
            WrittenAmount(line[fee.column])?.isZero == false
        else { return }

        statement.ambiguities.append(fee.ambiguity)
        unusedFee = nil
    }
}

extension WrittenStatement.Row {
    /// Adds a further line to the note. It is the payee if the first line has only a kind.
    ///
    ///     13.03.2026; Card payment; -4,20
    ///               ; Bakery
    fileprivate mutating func continueText(with text: String) {
        let startsWithKind = originalPayee.isEmpty && Vocabulary.namesKind(payee)
        originalPayee = "\(originalPayee.isEmpty ? payee : originalPayee) \(text)"

        if startsWithKind {
            fingerprint = fingerprint ?? Fingerprint(of: payee)
            note += " \(payee)"
            payee = text
        } else {
            note += " \(text)"
        }
    }
}
