import CoreDomain

/// Reads a SWIFT statement (MT940), or an interim report (MT942).
///
///     :20:STATEMENT1
///     :25:10000000/111222333
///     :60F:C260301EUR900,00
///     :61:2603140314D4,20NTRFNONREF
///     :86:Bakery
///     :62F:C260331EUR895,80
struct MT940Parser {
    /// The account and the first balance or entry are within this many bytes of the start.
    private static let signatureLength = 4096
    private static let currencyLength = 3

    /// A mark, a day, a currency that some banks leave out, and an amount.
    private let balancePattern = /([CD]) ?(\d{6}) ?([A-Z]{3})? ?(\d+[,.]?\d*)/
    private let entryReader = MT940EntryReader()

    private var periods: [StatementPeriod] = []
    private var current = StatementPeriod()
    /// The last entry, which waits for its text.
    private var entry: MT940Field?
    private var textLines: [String] = []

    static func recognises(_ bytes: [UInt8]) -> Bool {
        let start = String(decoding: bytes.prefix(signatureLength), as: UTF8.self)
        guard start.contains(":25") || start.contains(":20:") else { return false }

        let tags = Set(MT940Field.all(in: start).map { $0.tag.prefix(2) })
        return !tags.isDisjoint(with: ["20", "25"]) && !tags.isDisjoint(with: ["60", "61"])
    }

    static func file(_ bytes: [UInt8]) -> PeriodFile {
        var parser = MT940Parser()
        let fields = MT940Field.all(in: String(decoding: bytes, as: UTF8.self))
        for field in fields {
            parser.take(field)
        }
        parser.finishEntry()

        // A statement that opens with a balance also closes with one.
        if let last = fields.last, parser.current.opening != nil, parser.current.closing == nil {
            parser.current.skip(line: last.line, as: .unreadable(.cutOff))
        }
        parser.finishPeriod()
        return PeriodFile(parser.periods, origin: .mt940)
    }

    private mutating func take(_ field: MT940Field) {
        if field.tag == "86" || field.tag == "NS" {
            textLines += field.lines
            return
        }
        finishEntry()

        switch field.tag.prefix(2) {
        case "20":
            finishPeriod()
        case "25":
            finishPeriod()
            current.account = field.firstLine
        case "34":
            current.currency = String(field.firstLine.prefix(Self.currencyLength))
        case "60":
            finishPeriod()
            current.opening = balance(in: field)
        case "61":
            entry = field
        case "62":
            current.closing = balance(in: field)
        default:
            break
        }
    }

    /// Text that follows no entry is about the whole statement, and is dropped.
    private mutating func finishEntry() {
        defer { textLines = [] }
        guard let field = entry.take() else { return }

        guard let entry = entryReader.entry(in: field, text: MT940Text(textLines)) else {
            current.skip(line: field.line, as: .unreadable(.amount(field.firstLine)))
            return
        }
        if entry.mark.isExpected {
            current.skip(line: field.line, as: .notPosted(entry.mark.rawValue))
        } else {
            current.add(entry.row, isReversal: entry.mark.isReversal)
        }
    }

    /// A later page of a statement need not name its account again.
    private mutating func finishPeriod() {
        guard current.closing != nil || !current.rows.isEmpty || !current.skipped.isEmpty else {
            return
        }
        periods.append(current)
        current = StatementPeriod(account: current.account)
    }

    private mutating func balance(in field: MT940Field) -> StatementPeriod.Balance? {
        guard let match = field.firstLine.prefixMatch(of: balancePattern) else {
            current.skip(line: field.line, as: .unreadable(.amount(field.firstLine)))
            return nil
        }
        let (_, mark, date, currency, amount) = match.output

        if let currency, current.currency.isEmpty {
            current.currency = String(currency)
        }
        return StatementPeriod.Balance(
            line: field.line,
            date: MT940EntryReader.day(date)?.description ?? "",
            amount: MT940EntryReader.amount(amount, isNegative: mark == "D")
        )
    }
}
