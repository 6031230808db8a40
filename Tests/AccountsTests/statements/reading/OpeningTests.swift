import CoreFiles
import TestSupport
import Testing

@testable import Accounts

/// Workbooks, archives, encodings, and the formats that are not read.
struct OpeningTests {
    private let header = """
        <row r="2"><c r="A2" t="s"><v>0</v></c><c r="B2" t="s"><v>1</v></c>
        <c r="D2" t="inlineStr"><is><t>Amount</t></is></c></row>
        """
    private let purchase = """
        <row r="4"><c r="A4" s="1"><v>46095.5</v></c><c r="B4" t="s"><v>2</v></c>
        <c r="D4"><v>-4.2000000000000002</v></c></row>
        """

    @Test(arguments: ["0": "2026-03-14", "1": "2030-03-15"])
    func readsTheSheetBehindACover(date1904: String, day: String) throws {
        let statement = try open(workbook(first: "", second: header + purchase, date1904: date1904))

        #expect(statement.dates == [day])
        #expect(statement.amounts == [-420])
        #expect(statement.payees == ["Corner Bakery"])
        #expect(statement.ambiguities.isEmpty)
    }

    @Test func asksWhichOfSeveralSheets() throws {
        let bytes = workbook(first: header + purchase, second: header + purchase)

        #expect(try open(bytes).offeredAnswers == [[.sheet("One"), .sheet("Two")]])
        #expect(try open(bytes, .sheet("two")).ambiguities.isEmpty)
    }

    @MainActor
    @Test func importsEachStatementOfAnArchive() async throws {
        let app = try TestApp(AccountsFeature.self)
        let bytes = ZipBuilder.archive(of: [
            "1.sta": ":25:42\n:61:260301D1,NTRF\n:86:Tea",
            "2.sta": ":25:42\n:61:260302D2,NTRF\n:86:Bus",
            "3.sta": ":25:42\n:60F:C260303USD1,\n:62F:C260303USD1,",
        ])
        let folder = try TemporaryFolder()
        let path = try folder.write("march.zip", bytes: bytes)
        try await app.run("open", "Bank")

        try await app.run("import", path, "--account", "Bank")

        #expect(try await app.storedRows().map(\.payee) == ["Bus", "Tea"])
    }

    @Test func asksForTheEncodingOfNonsense() throws {
        let text = "Date,Payee,Amount\n2026-03-14,晨光面包店,-12.50\n"
        let bytes = try #require(CharacterEncoding(name: "GBK")?.encode(text))

        #expect(try open(bytes).offeredAnswers.first?.first == .encoding("GBK"))
        #expect(try open(bytes, .encoding("GBK")).payees == ["晨光面包店"])
    }

    @Test func doesNotDoubtWesternAccents() throws {
        let text = "Date,Payee,Amount\n2026-03-14,Bäckerei Süß,-12.50\n"
        let bytes = try #require(CharacterEncoding(name: "WINDOWS-1252")?.encode(text))

        #expect(try open(bytes).ambiguities.isEmpty)
    }

    @Test(arguments: [
        "<html><table>": UnreadFormat.html,
        #"[{"date": "2026-03-01"}]"#: .json,
        #"{"a": 1}"#: .json,
        "01,A,B,260301,0800,1,,,2/\n02,B,A,1,260301,,USD,2/": .bai2,
        #"<?xml version="1.0"?><Document/>"#: .otherXML,
    ])
    func namesAFormatThatIsNotRead(text: String, format: UnreadFormat) {
        #expect(throws: AccountsError.statement(.unreadFormat(format))) { try read(text) }
    }

    private func open(_ bytes: [UInt8], _ answers: StatementAnswer...) throws -> BankStatement {
        let file = try FileStatementSource.file(InputFile("file", holding: bytes, megabytes: 1))
        return try file.read(in: .standard, answers: StatementAnswers(answers))
    }

    private func workbook(first: String, second: String, date1904: String = "0") -> [UInt8] {
        ZipBuilder.archive(of: [
            "xl/workbook.xml": """
            <workbook xmlns:r="urn:r"><workbookPr date1904="\(date1904)"/><sheets>
            <sheet name="One" r:id="a"/><sheet name="Two" r:id="b"/></sheets></workbook>
            """,
            "xl/_rels/workbook.xml.rels": """
            <Relationships><Relationship Id="a" Type="x/worksheet" Target="1.xml"/>
            <Relationship Id="b" Type="x/worksheet" Target="/xl/2.xml"/>
            <Relationship Id="c" Type="x/sharedStrings" Target="strings.xml"/>
            <Relationship Id="d" Type="x/styles" Target="styles.xml"/></Relationships>
            """,
            "xl/strings.xml": """
            <sst><si><t>Date</t></si><si><t>Payee</t></si>
            <si><r><t>Corner </t></r><r><t>Bakery</t></r><rPh><t>x</t></rPh></si></sst>
            """,
            "xl/styles.xml": """
            <styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd.mm.yyyy"/></numFmts>
            <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>
            """,
            "xl/1.xml": "<worksheet><sheetData>\(first)</sheetData></worksheet>",
            "xl/2.xml": "<worksheet><sheetData>\(second)</sheetData></worksheet>",
        ])
    }
}
