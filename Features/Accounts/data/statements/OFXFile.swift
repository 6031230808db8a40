import CoreFiles

/// OFX and QFX, both the SGML and the XML kind.
struct OFXFile {
    /// The values under one tag, by the name of their own.
    private struct Fields {
        let line: Int
        var values: [String: String] = [:]

        subscript(name: String) -> String { values[name] ?? "" }
    }

    private struct Section {
        var fields = Fields(line: 0)
        var rows: [(row: WrittenStatement.Row, type: String)] = []
        var isCard = false
    }

    private var sections: [Section] = []
    private var skipped: [SkippedLine] = []

    /// Fails for another format.
    init?(_ bytes: [UInt8]) {
        let start = String(decoding: bytes.prefix(4096), as: UTF8.self).uppercased()
        guard start.contains(/(?m)OFXHEADER\s*[:=]|(^|>)\s*<OFX[\s>]/) else { return nil }
        var (section, transaction, group, isWhole, lastLine) = (
            Section(), Fields?.none, "", false, 1
        )
        for tag in OFXScanner(bytes) {
            if Self.boundaries.contains(tag.name), let fields = transaction.take() {
                let row = Self.row(fields)
                if Vocabulary.isBalance(row.payee) {
                    skipped.append(SkippedLine(line: row.line, reason: .summary))
                } else {
                    section.rows.append((row, fields["TRNTYPE"].uppercased()))
                }
            }
            switch tag.name {
            case "STMTRS", "CCSTMTRS", "INVSTMTRS":
                if !section.rows.isEmpty || section.fields["ACCTID"] != "" {
                    sections.append(section)
                }
                (section, isWhole) = (Section(isCard: tag.name == "CCSTMTRS"), false)
            case "STMTTRN": (transaction, group, isWhole) = (Fields(line: tag.line), "", false)
            case "STMTTRNP":
                skipped.append(SkippedLine(line: tag.line, reason: .notPosted("pending")))
            case "INVTRAN":
                skipped.append(SkippedLine(line: tag.line, reason: .unreadable(.investment)))
            case "LEDGERBAL", "AVAILBAL", "CURRENCY", "ORIGCURRENCY": group = tag.name
            case "/BANKTRANLIST", "/OFX": isWhole = true
            case _ where !tag.text.isEmpty:
                let name =
                    ["BALAMT", "DTASOF", "CURSYM"].contains(tag.name)
                    ? "\(group) \(tag.name)" : tag.name
                transaction?.values[name] = tag.text
                if transaction == nil, section.fields[name].isEmpty {
                    section.fields.values[name] = tag.text
                }
            default: break
            }
            lastLine = tag.line
        }
        if !section.rows.isEmpty || section.fields["ACCTID"] != "" { sections.append(section) }
        if !isWhole || transaction != nil {
            skipped.append(
                SkippedLine(line: transaction?.line ?? lastLine, reason: .unreadable(.cutOff))
            )
        }
    }

    func read(in currency: Currency, answers: StatementAnswers) throws -> BankStatement {
        guard !sections.isEmpty else { throw AccountsError.statement(.noTransactions) }
        var written = WrittenStatement(
            origin: .ofx,
            rows: sections.flatMap { $0.rows.map(\.row) },
            skipped: skipped
        )
        let owners = sections.flatMap { repeatElement($0.fields["ACCTID"], count: $0.rows.count) }
        let known = sections.map { $0.fields["ACCTID"] }.distinct
        try written.keepOneAccount(owners: owners, among: known, chosen: answers.sourceAccount)

        let id =
            known.first { $0.lowercased() == answers.sourceAccount?.lowercased() } ?? known.first
        let kept = sections.filter {
            $0.fields["ACCTID"] == id || answers.sourceAccount == StatementAnswer.everyAccount
        }
        let codes = kept.map { $0.fields["CURDEF"] }
        written.currency = codes.first { CurrencyUnit.excludes($0, currency) } ?? ""
        written.ledger = kept.last.map {
            (Self.day($0.fields["LEDGERBAL DTASOF"]), $0.fields["LEDGERBAL BALAMT"])
        }
        if !written.rows.contains(where: { $0.signed.contains(",") }) { written.usualMark = .point }
        settleSigns(
            of: &written,
            types: kept.flatMap { $0.rows.map(\.type) },
            isCard: kept.contains(where: \.isCard)
        )
        return try written.entity(in: currency, answers: answers)
    }

    /// The standard puts the direction in the sign, but some banks leave it to the type, or reverse it.
    private func settleSigns(of written: inout WrittenStatement, types: [String], isCard: Bool) {
        let out: Set = ["DEBIT", "POS", "ATM", "CHECK", "FEE", "SRVCHG", "DIRECTDEBIT", "CASH"]
        let isNegative = written.rows.map { WrittenAmount($0.signed)?.isNegative == true }
        let debits = zip(types, isNegative).filter { out.contains($0.0) }.map(\.1)
        let positiveDebits = debits.count { !$0 }
        if !debits.isEmpty, !isNegative.contains(true) {
            for (index, type) in zip(written.rows.indices, types)
            where out.contains(type) || type == "PAYMENT" && !isCard {
                (written.rows[index].paidOut, written.rows[index].signed) = (
                    written.rows[index].signed, ""
                )
            }
            written.signs = .stated
        } else if positiveDebits * 2 > debits.count {
            written.signs = .doubtful
        } else {
            let isTyped =
                !debits.isEmpty || zip(types, isNegative).allSatisfy { $1 != ($0 == "CREDIT") }
            written.signs = isTyped ? .stated : isCard ? .bareOnCard : .bare
        }
    }

    private static let boundaries: Set = [
        "STMTTRN", "/STMTTRN", "/BANKTRANLIST", "LEDGERBAL", "STMTRS", "CCSTMTRS", "/OFX",
    ]

    private static func row(_ fields: Fields) -> WrittenStatement.Row {
        let check = fields["CHECKNUM"].isEmpty ? fields["TRNTYPE"] : "Check \(fields["CHECKNUM"])"
        return WrittenStatement.Row(
            line: fields.line,
            date: day(fields.values["DTPOSTED"] ?? fields["DTUSER"]),
            signed: fields["TRNAMT"],
            currency: fields["CURRENCY CURSYM"],
            payee: fields.values["NAME"] ?? fields.values["MEMO"] ?? check,
            note: fields["MEMO"],
            bankID: fields["FITID"]
        )
    }

    /// The day as written. Applying the time zone would move evening purchases to another day.
    private static func day(_ text: String) -> String {
        text.utf8.prefix(8).allSatisfy(\.isDigit) ? String(text.prefix(8)) : text
    }
}

extension [String] {
    /// Each text once, in order of first appearance.
    var distinct: [String] {
        var seen = Set<String>()
        return filter { seen.insert($0).inserted }
    }
}
