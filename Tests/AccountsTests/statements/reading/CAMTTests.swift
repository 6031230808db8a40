import Testing

@testable import Accounts

struct CAMTTests {
    @Test(arguments: ["BkToCstmrStmt/Stmt", "BkToCstmrAcctRpt/Rpt", "BkToCstmrDbtCdtNtfctn/Ntfctn"])
    func readsEachMessage(path: String) throws {
        let details = """
            <NtryDtls><TxDtls>
            <RltdPties><Dbtr><Nm>Me</Nm></Dbtr><Cdtr><Pty><Nm>Bakery</Nm></Pty></Cdtr></RltdPties>
            <RmtInf><Ustrd>Invoice</Ustrd><Ustrd>7</Ustrd></RmtInf>
            </TxDtls></NtryDtls>
            """

        let statement = try read(document(entry("0004.20", details), path: path), in: "EUR")

        #expect(statement.amounts == [-420])
        #expect(statement.dates == ["2026-03-01"])
        #expect(statement.payees == ["Bakery"])
        #expect(statement.rows.map(\.note) == ["Invoice 7"])
        #expect(statement.isSettled)
    }

    @Test func skipsAPendingEntry() throws {
        let text = document(entry("1", status: "<Cd>PDNG</Cd>") + entry(".6"))

        let statement = try read(text, in: "EUR")

        #expect(statement.amounts == [-60])
        #expect(statement.skipped.map(\.reason) == [.notPosted("PDNG")])
    }

    @Test func countsABatchOnce() throws {
        let parts =
            "<NtryDtls><TxDtls><Amt>1</Amt></TxDtls><TxDtls><Amt>2</Amt></TxDtls></NtryDtls>"

        #expect(try read(document(entry("3", parts)), in: "EUR").amounts == [-300])
    }

    @Test(arguments: ["95": -500, "105": 500])
    func theBalancesGiveAReversalItsDirection(closing: String, amount: Int) throws {
        let reversal = entry("5", "<RvslInd>true</RvslInd>")
        let text = document(balance("OPBD", "100") + balance("CLBD", closing) + reversal)

        let statement = try read(text, in: "EUR")

        #expect(statement.amounts == [amount])
        #expect(statement.isSettled)
    }

    @Test func stopsWhenTheBalancesDisagree() throws {
        let text = document(balance("PRCD", "100") + balance("CLBD", "90") + entry("5"))

        let statement = try read(text, in: "EUR")

        let gap = Money(500, try Currency("EUR"))
        #expect(statement.balanceMismatches == [.closingBalanceDiffers(by: gap, line: 4)])
        #expect(statement.skipped.isEmpty)
    }

    private func document(_ body: String, path: String = "BkToCstmrStmt/Stmt") -> String {
        let names = path.split(separator: "/")
        return """
            <Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08">
            <\(names[0])><\(names[1])><Acct><Id><IBAN>XX01</IBAN></Id></Acct>
            \(body)
            </\(names[1])></\(names[0])></Document>
            """
    }

    private func entry(_ amount: String, _ rest: String = "", status: String = "BOOK") -> String {
        """
        <Ntry><Amt Ccy="EUR">\(amount)</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>\(status)</Sts>
        <BookgDt><DtTm>2026-03-01T23:30:00-05:00</DtTm></BookgDt>\(rest)</Ntry>
        """
    }

    private func balance(_ code: String, _ amount: String) -> String {
        """
        <Bal><Tp><CdOrPrtry><Cd>\(code)</Cd></CdOrPrtry></Tp><Amt Ccy="EUR">\(amount)</Amt>
        <CdtDbtInd>CRDT</CdtDbtInd><Dt><Dt>2026-03-01</Dt></Dt></Bal>
        """
    }
}
