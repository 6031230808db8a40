import CoreDomain

/// Reads every account of a QIF file, as Quicken and its relatives write it.
///
///     !Account
///     NChecking
///     ^
///     !Type:Bank
///     D12/14'26
///     T-200.00
///     L[Visa]
///     ^
struct QIFBooksReader {
    /// One line of a record.
    private struct Field {
        let line: Int
        let code: Character
        let value: String
    }

    private static let signatureLength = 4096
    private static let accountHeading = "account"
    private static let bankTypes = ["bank", "cash", "ccard", "oth a", "oth l"]
    private static let kindsByType: [String: Account.Kind] = [
        "cash": .cash, "ccard": .card, "oth l": .loan,
    ]
    /// These only list names, which come with the transactions that use them.
    private static let listsOfNames = ["cat", "class", "tag"]

    private(set) var books = WrittenBooks(source: .qif)

    /// What the records are: `account`, or a type such as `bank`.
    private var section = "bank"
    private var account: String?
    private let unnamedAccount: String
    private var fields: [Field] = []
    /// The field that names each declared account, under the account's `Name.key`.
    private var declaredAccounts: [String: Field] = [:]

    static func recognises(_ bytes: [UInt8]) -> Bool {
        let start = String(decoding: bytes.prefix(signatureLength), as: UTF8.self)
        return start.contains(/(?im)^\s*!(type\s*:|account\s*$)/)
    }

    /// `unnamedAccount` is the name for an account that the file does not name.
    init(_ bytes: [UInt8], unnamedAccount: String) {
        self.unnamedAccount = unnamedAccount

        let lines = bytes.split(separator: ASCII.lineFeed, omittingEmptySubsequences: false)
        for (number, line) in zip(1..., lines) {
            let text = String(decoding: line, as: UTF8.self).trimmed
            if let code = text.first {
                take(Field(line: number, code: code, value: text.dropFirst().trimmed))
            }
        }
        finishRecord()
        noteAccountsWithoutTransactions()
    }

    private mutating func noteAccountsWithoutTransactions() {
        for name in Set(books.records.map(\.account)) {
            declaredAccounts[Name.key(name)] = nil
        }
        for name in declaredAccounts.values {
            books.note(.accountWithoutTransactions(name.value), on: name.line)
        }
    }

    private mutating func take(_ field: Field) {
        switch field.code {
        case "^":
            finishRecord()
        case "!":
            finishRecord()
            let heading = field.value.lowercased()
            if heading == Self.accountHeading || heading.hasPrefix("type") {
                section = heading.split(separator: ":").last?.trimmed ?? ""
            }
        case "D" where Self.bankTypes.contains(section) && !value(of: "D").isEmpty:
            // A second date shows that the `^` before it is missing.
            finishRecord()
            fields = [field]
        default:
            fields.append(field)
        }
    }

    private mutating func finishRecord() {
        defer { fields = [] }
        guard let line = fields.first?.line, !Self.listsOfNames.contains(section) else { return }

        switch section {
        case Self.accountHeading:
            account = value(of: "N")
            declaredAccounts[Name.key(value(of: "N"))] = fields.first { $0.code == "N" }
        case "invst", "port", "security":
            books.note(.investment, on: line)
        case "prices":
            books.note(.price, on: line)
        case "memorized":
            books.note(.rule, on: line)
        case _ where Self.bankTypes.contains(section):
            addTransaction(on: line)
        default:
            books.note(.unreadableLine("!Type:" + section), on: line)
        }
    }

    private mutating func addTransaction(on line: Int) {
        let total = [value(of: "T"), value(of: "U")].firstFilled
        // A file of one account names it only as the category of its opening balance.
        if account == nil, value(of: "P") == "Opening Balance" {
            account = Self.bracketed(in: value(of: "L"))
        }
        let name = account ?? unnamedAccount
        account = name

        var record = WrittenBooks.Record(line: line, account: name)
        record.date = Self.withFullYear(value(of: "D"))
        record.payee = value(of: "P")
        record.status = Self.status(marked: value(of: "C"))
        record.notes = fields.compactMap(Self.note)
        record.tags = fields.flatMap(Self.tags)
        record.parts = splits(in: name)
        if record.parts.isEmpty {
            let purpose = Self.purpose(of: value(of: "L"), in: name)
            record.parts = [WrittenBooks.Part(moneyIn: total, purpose: purpose)]
        } else {
            record.total = total
        }
        books.kinds[name] = Self.kindsByType[section]
        books.records.append(record)
    }

    private func splits(in account: String) -> [WrittenBooks.Part] {
        var parts: [WrittenBooks.Part] = []
        for field in fields {
            if field.code == "S" {
                parts.append(WrittenBooks.Part(purpose: Self.purpose(of: field.value, in: account)))
            } else if field.code == "$" {
                // A part without a category may have no `S` line.
                if parts.last?.moneyIn.isEmpty != true {
                    parts.append(WrittenBooks.Part())
                }
                parts[parts.count - 1].moneyIn = field.value
            }
        }
        return parts
    }

    private func value(of code: Character) -> String {
        fields.first { $0.code == code }?.value ?? ""
    }

    /// `[Visa]` is a transfer, and an account's own name marks its opening balance.
    private static func purpose(of text: String, in account: String) -> ForeignRecord.Purpose {
        guard let other = bracketed(in: text) else {
            return .category(String(text.prefix { $0 != "/" }))
        }
        return Name.isSame(other, account)
            ? .openingBalance(category: nil) : .transfer(account: other, category: nil)
    }

    private static func bracketed(in text: String) -> String? {
        guard text.hasPrefix("["), let end = text.lastIndex(of: "]") else { return nil }
        return text[..<end].dropFirst().trimmed
    }

    /// Memos and cheque numbers.
    private static func note(in field: Field) -> String? {
        switch field.code {
        case "M", "E":
            return field.value
        case "N":
            return field.value.nonBlank.map { "#\($0)" }
        default:
            return nil
        }
    }

    /// Quicken's tags, once called classes, follow a category: `Food/Holiday:Work` has two.
    private static func tags(in field: Field) -> [String] {
        guard field.code == "L" || field.code == "S" else { return [] }

        let afterAccount = field.value[
            (field.value.lastIndex(of: "]") ?? field.value.startIndex)...
        ]
        let names = afterAccount.drop { $0 != "/" }.dropFirst()
        return names.split(separator: ":").map(String.init)
    }

    private static func status(marked mark: String) -> Transaction.Status {
        switch mark.uppercased() {
        case "X", "R": .reconciled
        case "*", "C": .cleared
        default: .uncleared
        }
    }

    /// Quicken writes years from 2000 on after an apostrophe: `1/ 2' 9` is `1/2/2009`.
    private static func withFullYear(_ date: String) -> String {
        let parts = date.split(separator: "'").map { part in part.filter { $0 != " " } }
        guard parts.count == 2, let year = Int(parts[1]) else { return date }
        return "\(parts[0])/\(year < 100 ? 2000 + year : year)"
    }
}
