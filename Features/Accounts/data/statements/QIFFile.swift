import CoreDomain

/// Quicken's format: one field a line, named by its first letter, and `^` after each record.
struct QIFFile {
    private enum Section {
        case transactions, accounts, investments, other
    }

    private var written = WrittenStatement(origin: .qif)
    private var owners: [String] = []

    /// Fails for another format.
    init?(_ bytes: [UInt8]) {
        let start = String(decoding: bytes.prefix(4096), as: UTF8.self)
        guard
            start.contains(/(?im)^\s*!(type\s*:|account\s*$)/)
                || start.contains(/(?m)^D\s*\d.*\n(.*\n){1,9}\^\s*$/)
        else { return nil }
        var (section, account, record) = (Section.transactions, "", WrittenStatement.Row?.none)
        for (number, raw) in zip(
            1...,
            bytes.split(separator: 10, omittingEmptySubsequences: false) + [[94]]
        ) {
            let line = raw.drop { $0 <= 32 }
            guard let code = line.first.map({ Character(Unicode.Scalar($0)).uppercased() }) else {
                continue
            }
            let value = String(decoding: line.dropFirst(), as: UTF8.self).trimmed
            // A second date shows that the `^` before it is missing.
            if code == "^" || code == "!" || code == "D" && record?.date.isEmpty == false,
                let row = record.take()
            {
                finish(row, in: section, of: account)
            }
            if code == "!" {
                section = Self.section(value.lowercased()) ?? section
                if value.lowercased().hasSuffix("ccard") { written.signs = .bareOnCard }
            } else if code != "^" {
                if section == .accounts, code == "N" { account = value }
                var row = record.take() ?? WrittenStatement.Row(line: number)
                Self.set(code, value, in: &row)
                record = row
            }
        }
    }

    func read(in currency: Currency, answers: StatementAnswers) throws -> BankStatement {
        var written = written
        try written.keepOneAccount(
            owners: owners,
            among: owners.distinct,
            chosen: answers.sourceAccount
        )
        return try written.entity(in: currency, answers: answers)
    }

    private mutating func finish(
        _ row: WrittenStatement.Row,
        in section: Section,
        of account: String
    ) {
        switch section {
        case .transactions where !row.date.isEmpty || !row.signed.isEmpty:
            written.rows.append(row)
            owners.append(account)
        case .investments: written.skip(row.line, .unreadable(.investment))
        case .transactions, .accounts, .other: written.skip(row.line, .text)
        }
    }

    private static func section(_ heading: String) -> Section? {
        if heading == "account" { return .accounts }
        guard heading.hasPrefix("type") else { return nil }
        let lists = [
            "cat", "class", "tag", "memorized", "security", "prices", "budget", "template",
            "invitem",
        ]
        return heading.hasSuffix("invst")
            ? .investments : lists.contains(where: heading.hasSuffix) ? .other : .transactions
    }

    private static func set(_ code: String, _ value: String, in row: inout WrittenStatement.Row) {
        switch code {
        case "D": row.date = value
        case "T": row.signed = value
        case "U" where row.signed.isEmpty: row.signed = value
        case "P": row.payee = value
        case "M": row.note = value
        // A name in brackets is the other account of a transfer.
        case "L" where !value.hasPrefix("["): row.category = value
        case "S": row.splits.append((value, ""))
        case "$" where !row.splits.isEmpty: row.splits[row.splits.count - 1].amount = value
        default: break
        }
    }
}
