import CoreDomain
import TestSupport

@testable import Accounts

/// Writes made-up transactions in the formats that are not plain tables.
extension RandomStatements {
    /// A spreadsheet counts its days from 1899-12-30.
    private static let dayNumberOf1970 = 25_569

    /// The rows as CAMT, as MT940, as a workbook and as a ZIP archive of one statement.
    mutating func otherFiles(of rows: [Row]) -> [[UInt8]] {
        let camt = camtFile(of: rows)
        let mt940 = mt940File(of: rows)
        let archive = ZipBuilder.archive(of: ["statement": random.pick([camt, mt940])])
        return [
            Array(camt.utf8), Array(mt940.utf8), workbook(withRows: sheetRows(of: rows)), archive,
        ]
    }

    /// The same files with a few bytes replaced. A sheet is damaged before it is packed.
    mutating func damagedOtherFiles(of rows: [Row]) -> [[UInt8]] {
        let texts = [camtFile(of: rows), mt940File(of: rows)].map { Array($0.utf8) }
        let sheet = String(decoding: damaged(Array(sheetRows(of: rows).utf8)), as: UTF8.self)
        let archive = ZipBuilder.archive(of: ["statement": mt940File(of: rows)])
        return (texts + [archive]).map { damaged($0) } + [workbook(withRows: sheet)]
    }

    private mutating func damaged(_ bytes: [UInt8]) -> [UInt8] {
        var damaged = bytes
        for _ in 0..<random.number(in: 1...3) {
            damaged[random.number(in: 0...bytes.count - 1)] = random.pick(Array("\n,:<>&-9D".utf8))
        }
        return damaged
    }

    private mutating func camtFile(of rows: [Row]) -> String {
        let status = random.pick(["BOOK", "<Cd>BOOK</Cd>"])
        let entries = rows.map { row in
            let party = row.cents < 0 ? "Cdtr" : "Dbtr"
            return """
                <Ntry>\(Self.camtAmount(row.cents))<Sts>\(status)</Sts>
                <BookgDt><Dt>\(row.date)</Dt></BookgDt><NtryDtls><TxDtls><RltdPties>
                <\(party)><Nm>\(Self.escaped(row.payee))</Nm></\(party)>
                </RltdPties></TxDtls></NtryDtls></Ntry>
                """
        }
        let balances = [("OPBD", 0), ("CLBD", Self.sum(of: rows))].map { code, cents in
            "<Bal><Tp><CdOrPrtry><Cd>\(code)</Cd></CdOrPrtry></Tp>\(Self.camtAmount(cents))</Bal>"
        }
        let body = (balances + entries).joined(separator: "\n")
        return "<Document><BkToCstmrStmt><Stmt>\(body)</Stmt></BkToCstmrStmt></Document>"
    }

    private mutating func mt940File(of rows: [Row]) -> String {
        let textStart = random.pick(["", "166?00TRANSFER?32", "/NAME/"])
        let entries = rows.map { row in
            let day = row.date.description.replacing("-", with: "").dropFirst(2)
            let amount = Self.mt940Mark(row.cents) + Self.mt940Size(row.cents)
            return ":61:\(day)\(amount)NTRFNONREF\n:86:\(textStart)\(row.payee)"
        }
        let sum = Self.sum(of: rows)
        let closing = ":62F:\(Self.mt940Mark(sum))260331USD\(Self.mt940Size(sum))"
        let lines = [":20:1", ":25:42", ":60F:C260101USD0,"] + entries + [closing, "-"]
        return lines.joined(separator: "\n")
    }

    private func sheetRows(of rows: [Row]) -> String {
        let header = ["Date", "Payee", "Amount"].map(Self.textCell).joined()
        let lines = rows.map { row in
            let date = #"<c s="1"><v>\#(row.date.ordinal + Self.dayNumberOf1970)</v></c>"#
            return date + Self.textCell(row.payee) + "<c><v>\(Double(row.cents) / 100)</v></c>"
        }
        return ([header] + lines).map { "<row>\($0)</row>" }.joined()
    }

    private func workbook(withRows rows: String) -> [UInt8] {
        ZipBuilder.archive(of: [
            "xl/workbook.xml": #"<workbook><sheets><sheet name="A" id="a"/></sheets></workbook>"#,
            "xl/_rels/workbook.xml.rels": """
            <Relationships><Relationship Id="a" Type="x/worksheet" Target="1.xml"/>
            <Relationship Id="b" Type="x/styles" Target="styles.xml"/></Relationships>
            """,
            "xl/styles.xml": """
            <styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>
            """,
            "xl/1.xml": "<worksheet><sheetData>\(rows)</sheetData></worksheet>",
        ])
    }

    private static func sum(of rows: [Row]) -> Int {
        rows.map(\.cents).reduce(0, +)
    }

    private static func camtAmount(_ cents: Int) -> String {
        let direction = cents < 0 ? "DBIT" : "CRDT"
        return #"<Amt Ccy="USD">\#(dollars(abs(cents)).decimal)</Amt>"#
            + "<CdtDbtInd>\(direction)</CdtDbtInd>"
    }

    private static func mt940Mark(_ cents: Int) -> String {
        cents < 0 ? "D" : "C"
    }

    private static func mt940Size(_ cents: Int) -> String {
        dollars(abs(cents)).decimal.replacing(".", with: ",")
    }

    private static func textCell(_ text: String) -> String {
        #"<c t="inlineStr"><is><t>\#(escaped(text))</t></is></c>"#
    }

    private static func escaped(_ text: String) -> String {
        text.replacing("&", with: "&amp;")
    }
}
