/// Gathers the tags of an OFX file into a section for each account.
struct OFXParser {
    /// Any of these ends a transaction, since its own closing tag may be missing.
    private static let tagsThatEndATransaction: Set = [
        "STMTTRN", "/STMTTRN", "/BANKTRANLIST", "LEDGERBAL", "STMTRS", "CCSTMTRS", "/OFX",
    ]
    /// These occur in several groups, so they are stored with the group: `LEDGERBAL BALAMT`.
    private static let tagsNamedByGroup: Set = ["BALAMT", "DTASOF", "CURSYM"]

    private(set) var sections: [OFXSection] = []
    private(set) var skipped: [SkippedLine] = []

    private var section = OFXSection()
    private var transaction: OFXFields?
    private var group = ""
    /// Whether the last list of transactions was closed. If not, the download was cut off.
    private var isComplete = false

    init(_ bytes: [UInt8]) {
        var lastLine = 1
        for tag in OFXScanner(bytes) {
            take(tag)
            lastLine = tag.line
        }
        finishSection()

        if !isComplete || transaction != nil {
            skip(line: transaction?.line ?? lastLine, as: .unreadable(.cutOff))
        }
    }

    private mutating func take(_ tag: OFXScanner.Tag) {
        if Self.tagsThatEndATransaction.contains(tag.name) {
            finishTransaction()
        }
        switch tag.name {
        case "STMTRS", "CCSTMTRS", "INVSTMTRS":
            finishSection()
            section = OFXSection(isCard: tag.name == "CCSTMTRS")
            isComplete = false
        case "STMTTRN":
            transaction = OFXFields(line: tag.line)
            group = ""
            isComplete = false
        case "STMTTRNP":
            skip(line: tag.line, as: .notPosted("pending"))
        case "INVTRAN":
            skip(line: tag.line, as: .unreadable(.investment))
        case "LEDGERBAL", "AVAILBAL", "CURRENCY", "ORIGCURRENCY":
            group = tag.name
        case "/BANKTRANLIST", "/OFX":
            isComplete = true
        default:
            storeValue(of: tag)
        }
    }

    private mutating func storeValue(of tag: OFXScanner.Tag) {
        guard !tag.text.isEmpty else { return }

        let name = Self.tagsNamedByGroup.contains(tag.name) ? "\(group) \(tag.name)" : tag.name
        if transaction != nil {
            transaction?[name] = tag.text
        } else if section.fields[name].isEmpty {
            section.fields[name] = tag.text
        }
    }

    private mutating func finishTransaction() {
        guard let fields = transaction.take() else { return }

        do {
            let row = try fields.row()
            // Some banks list the opening balance as a transaction named "Saldo anterior".
            if Vocabulary.namesBalance(row.payee) {
                skip(line: row.line, as: .summary)
            } else {
                let type = fields["TRNTYPE"].uppercased()
                section.entries.append(OFXSection.Entry(row: row, type: type))
            }
        } catch {
            skip(line: fields.line, as: .unreadable(error))
        }
    }

    private mutating func finishSection() {
        if !section.isEmpty {
            sections.append(section)
        }
    }

    private mutating func skip(line: Int, as reason: SkippedLine.Reason) {
        skipped.append(SkippedLine(line: line, reason: reason))
    }
}
