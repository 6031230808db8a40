import CoreDomain
import CoreFiles

/// One `Ntry` of a CAMT file.
///
/// A batch stays one row, as it is one line on the account. It is then the same row whether a
/// statement gives only its total or a notification gives its parts, and is never counted twice.
struct CAMTEntry {
    private static let bookedStatus = "BOOK"
    private static let directions = ["CRDT", "DBIT"]
    /// What banks write where they have no name or reference.
    private static let placeholders = ["NOTPROVIDED", "NONREF"]
    /// Files describe a batch in different words, so none of them go into its fingerprint.
    private static let batchFingerprint = Fingerprint(of: "batch")

    private let element: MarkupElement
    /// The payments that make up the entry.
    private let payments: [MarkupElement]

    init(_ element: MarkupElement) {
        self.element = element
        // The first version has no `NtryDtls` around the payments.
        payments = (element.all("NtryDtls") + [element]).flatMap { $0.all("TxDtls") }
    }

    var line: Int { element.line }

    var isReversal: Bool { ["true", "1"].contains(element.text(at: "RvslInd")) }

    var reasonToSkip: SkippedLine.Reason? {
        let statuses = [
            element.text(at: "Sts"), element.text(at: "Sts", "Cd"),
            element.text(at: "Sts", "Prtry"),
        ]
        let status = statuses.firstFilled
        guard status.isEmpty || status.uppercased() == Self.bookedStatus else {
            return .notPosted(status)
        }

        let direction = element.text(at: "CdtDbtInd")
        return Self.directions.contains(direction) ? nil : .unreadable(.direction(direction))
    }

    var row: WrittenStatement.Row {
        var row = WrittenStatement.Row(line: line)
        row.date = [element.day(in: "BookgDt"), element.day(in: "ValDt")].firstFilled
        row.signedAmount = element.signedAmount
        row.currency = element.currency
        row.bankID = Self.meant(element.text(at: "AcctSvcrRef"))

        let names = payments.map(otherParty)
        if payments.count > 1 {
            row.payee = [description, names.distinct.joiningFilled(with: ", ")].firstFilled
            row.note = payments.map(summary).joiningFilled(with: "; ")
        } else {
            row.payee = names.firstFilled
            row.note = (payments.map(Self.purpose) + [description]).firstFilled
        }
        if row.payee.isEmpty, row.note.isEmpty {
            row.payee = element.text(at: "BkTxCd", "Prtry", "Cd")
        }
        if isBatch {
            row.fingerprint = Self.batchFingerprint
        }
        return row
    }

    private var description: String { element.text(at: "AddtlNtryInf") }

    private var isBatch: Bool {
        let statedCount = Int(element.text(at: "NtryDtls", "Btch", "NbOfTxs")) ?? 0
        return max(statedCount, payments.count) > 1
    }

    /// Whoever got the money or sent it. A payment that comes back keeps its parties' roles.
    private func otherParty(of payment: MarkupElement) -> String {
        guard let parties = payment["RltdPties"] else { return "" }

        let cameBack = isReversal || payment["RtrInf"] != nil
        let role = element.isDebit != cameBack ? "Cdtr" : "Dbtr"
        // The ultimate party is the shop behind a processor.
        let names = ["Ultmt" + role, role].flatMap { party in
            [parties.text(at: party, "Nm"), parties.text(at: party, "Pty", "Nm")]
        }
        return names.map(Self.meant).firstFilled
    }

    /// Such as `Bakery 4.20 Invoice 7`.
    private func summary(of payment: MarkupElement) -> String {
        let amounts = [payment.text(at: "Amt"), payment.text(at: "AmtDtls", "TxAmt", "Amt")]
        let parts = [otherParty(of: payment), amounts.firstFilled, Self.purpose(of: payment)]
        return parts.joiningFilled(with: " ")
    }

    private static func purpose(of payment: MarkupElement) -> String {
        let lines = payment["RmtInf"]?.all("Ustrd").map(\.text.trimmed) ?? []
        let texts = [
            lines.joiningFilled(with: " "),
            payment.text(at: "RmtInf", "Strd", "AddtlRmtInf"),
            payment.text(at: "AddtlTxInf"),
            payment.text(at: "RmtInf", "Strd", "CdtrRefInf", "Ref"),
        ]
        return texts.firstFilled
    }

    private static func meant(_ text: String) -> String {
        placeholders.contains(text) ? "" : text
    }
}
