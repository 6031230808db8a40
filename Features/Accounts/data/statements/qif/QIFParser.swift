import CoreDomain

/// Gathers the lines of a QIF file into rows.
struct QIFParser {
    /// What the records under a heading such as `!Type:Bank` are.
    private enum Section {
        case transactions
        case accounts
        case investments
        case otherList
    }

    /// The types of list that hold no transactions, as in `!Type:Cat`.
    private static let otherLists = [
        "cat", "class", "tag", "memorized", "security", "prices", "budget", "template", "invitem",
    ]

    private(set) var statement = WrittenStatement(origin: .qif)
    /// The account of each row of the statement.
    private(set) var accountOfRows: [String] = []

    /// The accounts that are headed `!Type:CCard`.
    private(set) var cardAccounts: Set<String> = []

    private var section = Section.transactions
    private var account = ""
    private var record: WrittenStatement.Row?

    init(_ bytes: [UInt8]) {
        let lines = bytes.split(separator: ASCII.lineFeed, omittingEmptySubsequences: false)
        for (number, paddedLine) in zip(1..., lines) {
            let line = paddedLine.drop(while: \.isSpaceOrControl)
            guard let firstByte = line.first else { continue }

            let code = Character(Unicode.Scalar(firstByte)).uppercased()
            let value = String(decoding: line.dropFirst(), as: UTF8.self).trimmed
            take(code, value: value, on: number)
        }
        finishRecord()
    }

    private mutating func take(_ code: String, value: String, on line: Int) {
        switch code {
        case "^":
            finishRecord()
        case "!":
            finishRecord()
            startSection(headed: value.lowercased())
        default:
            // A second date shows that the `^` before it is missing.
            if code == "D", record?.date.isEmpty == false {
                finishRecord()
            }
            if section == .accounts, code == "N" {
                account = value
            }
            var row = record.take() ?? WrittenStatement.Row(line: line)
            Self.setField(code, to: value, in: &row)
            record = row
        }
    }

    /// Any other heading, such as `!Option:AutoSwitch`, leaves the section as it is.
    private mutating func startSection(headed heading: String) {
        if heading == "account" {
            section = .accounts
        } else if heading.hasPrefix("type") {
            section = Self.section(ofType: heading)
        }
        if heading.hasSuffix("ccard") {
            cardAccounts.insert(account)
        }
    }

    private mutating func finishRecord() {
        guard let row = record.take() else { return }

        let hasDateOrAmount = !row.date.isEmpty || !row.signedAmount.isEmpty
        if section == .transactions, hasDateOrAmount {
            statement.rows.append(row)
            accountOfRows.append(account)
        } else if section == .investments {
            statement.skip(line: row.line, as: .unreadable(.investment))
        } else {
            statement.skip(line: row.line, as: .text)
        }
    }

    private static func section(ofType heading: String) -> Section {
        if heading.hasSuffix("invst") {
            return .investments
        }
        return otherLists.contains(where: heading.hasSuffix) ? .otherList : .transactions
    }

    /// Quicken writes 2009 as `' 9`.
    private static func withFullYear(_ date: String) -> String {
        guard let apostrophe = date.utf8.lastIndex(of: UInt8(ascii: "'")) else { return date }

        let year = date[apostrophe...].dropFirst().trimmed
        return year.count == 1 ? "\(date[...apostrophe])0\(year)" : date
    }

    private static func setField(
        _ code: String,
        to value: String,
        in row: inout WrittenStatement.Row
    ) {
        switch code {
        case "D":
            row.date = withFullYear(value)
        case "T":
            row.signedAmount = value
        case "U" where row.signedAmount.isEmpty:
            row.signedAmount = value
        case "P":
            row.payee = value
        case "M":
            row.note = value
        // A name in brackets is not a category, but the other account of a transfer.
        case "L" where !value.hasPrefix("["):
            row.category = value
        case "S":
            row.splits.append(WrittenStatement.Split(category: value))
        case "$" where !row.splits.isEmpty:
            row.splits[row.splits.count - 1].amount = value
        default:
            break
        }
    }
}
