import CoreFiles

/// Reads an ISO 20022 report (CAMT.052), statement (053) or notification (054), of any version.
///
///     <BkToCstmrStmt><Stmt>
///       <Acct><Id><IBAN>DE02…</IBAN></Id></Acct>
///       <Ntry><Amt Ccy="EUR">4.20</Amt><CdtDbtInd>DBIT</CdtDbtInd>…</Ntry>
///     </Stmt></BkToCstmrStmt>
struct CAMTParser {
    /// The message's tag is within this many bytes of the start, even inside an envelope.
    private static let signatureLength = 16_384
    private static let messageNames = [
        "BkToCstmrAcctRpt", "BkToCstmrStmt", "BkToCstmrDbtCdtNtfctn",
    ]
    private static let periodNames: Set = ["Rpt", "Stmt", "Ntfctn"]
    private static let entryName = "Ntry"
    private static let openingCodes = ["OPBD", "PRCD"]
    private static let closingCode = "CLBD"

    private var periods: [StatementPeriod] = []
    /// An entry ends before the period that it is in, so the rows come first.
    private var current = StatementPeriod()

    static func recognises(_ bytes: [UInt8]) -> Bool {
        guard bytes.first(where: { !$0.isSpaceOrControl }) == ASCII.lessThan else { return false }

        let start = String(decoding: bytes.prefix(signatureLength), as: UTF8.self)
        return messageNames.contains { start.contains($0) }
    }

    static func file(_ bytes: [UInt8], name: String) throws -> PeriodFile {
        var parser = CAMTParser()
        let handedOverNames = periodNames.union([entryName])
        try XMLReader(bytes, name: name).root(handingOver: handedOverNames) { element in
            if element.name == entryName {
                parser.add(CAMTEntry(element))
            } else {
                parser.finishPeriod(element)
            }
        }
        return PeriodFile(parser.periods, origin: .camt)
    }

    private mutating func add(_ entry: CAMTEntry) {
        if let reason = entry.reasonToSkip {
            current.skip(line: entry.line, as: reason)
        } else {
            current.add(entry.row, isReversal: entry.isReversal)
        }
    }

    private mutating func finishPeriod(_ element: MarkupElement) {
        let balances = element.all("Bal")
        let currencies = [
            element.text(at: "Acct", "Ccy"),
            balances.first?.currency ?? "",
            current.rows.first?.currency ?? "",
        ]
        let numbers = [
            element.text(at: "Acct", "Id", "IBAN"),
            element.text(at: "Acct", "Id", "Othr", "Id"),
            element.text(at: "Acct", "Id", "PrtryAcct", "Id"),
            element.text(at: "Acct", "Id", "BBAN"),
        ]

        current.account = numbers.firstFilled
        current.currency = currencies.firstFilled
        current.opening = Self.openingCodes.lazy.compactMap { Self.balance($0, in: balances) }.first
        current.closing = Self.balance(Self.closingCode, in: balances)
        periods.append(current)
        current = StatementPeriod()
    }

    private static func balance(
        _ code: String,
        in balances: [MarkupElement]
    ) -> StatementPeriod.Balance? {
        let found = balances.first { balance in
            [balance.text(at: "Tp", "CdOrPrtry", "Cd"), balance.text(at: "Tp", "Cd")].contains(code)
        }
        guard let found else { return nil }

        return StatementPeriod.Balance(
            line: found.line,
            date: found.day(in: "Dt"),
            amount: found.signedAmount
        )
    }
}
