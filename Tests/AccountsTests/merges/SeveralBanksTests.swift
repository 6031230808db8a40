import Foundation
import TestSupport
import Testing

@testable import Accounts

/// Two banks call their files the same, and write 1 February in opposite orders.
@MainActor
struct SeveralBanksTests {
    let app: TestApp<AccountsFeature>
    let downloads: TemporaryFolder
    let sendGiro = "--send=giro/export.csv=Giro"
    let sendUnion = "--send=union/export.csv=Union"

    init() async throws {
        app = try TestApp(AccountsFeature.self)
        try await app.run("open", "Giro")
        try await app.run("open", "Union")

        downloads = try TemporaryFolder()
        try downloads.write("giro/export.csv", "Date,Payee,Amount\n01/02/2026,Rent,-900.00\n")
        try downloads.write("union/export.csv", "Date,Memo,Amount\n02/01/2026,Deli,-5.00\n")
    }

    @Test func aFileWithANamesakeGoesByItsPath() async {
        let question = await app.refusal("import", downloads.path)

        #expect(question?.contains("giro/export.csv=Giro'\n") == true)
    }

    @Test func theSecondBankIsOfferedAnswersOfItsOwn() async {
        let question = await app.refusal(
            "import",
            downloads.path,
            sendGiro,
            sendUnion,
            "--date-order=dmy"
        )

        let path = downloads.path("union/export.csv")
        #expect(question?.contains("\n  --answer '\(path):date-order=mdy'\n") == true)
    }

    @Test(arguments: ["--date-order=dmy", "--answer=giro/export.csv:date-order=dmy"])
    func eachBankGetsItsOwnAnswer(girosAnswer: String) async throws {
        let unionsAnswer = "--answer=union/export.csv:date-order=mdy"

        try await app.run("import", downloads.path, sendGiro, sendUnion, girosAnswer, unionsAnswer)

        let days = try await app.storedRows().map(\.date.description)
        #expect(days == ["2026-02-01", "2026-02-01"])
    }

    @Test(arguments: ["other.csv:invert", "export.csv:upside-down", "export.csv:date-order=odd"])
    func anAnswerThatFitsNothingIsRefused(answer: String) async {
        let refusal = await app.refusal(
            "import",
            downloads.path,
            "--account=Giro",
            "--answer",
            answer
        )

        #expect(refusal?.contains("--answer") == true)
    }

    @Test(arguments: [
        StatementAnswer.encoding("GBK"), .sheet("March = 3"), .sourceAccount("12:34"),
        .moneyOut("Af"), .ignoreBalance, .dateOrder(.dmy), .decimalMark(.comma), .invert(true),
        .invert(false),
    ])
    func anOfferedAnswerReadsBack(answer: StatementAnswer) throws {
        #expect(try StatementAnswer(optionForOneFile: answer.optionForOneFile) == answer)
    }

    @Test func aLinkThatLeadsNowhereStopsTheImport() async throws {
        let link = downloads.path("visa.csv")
        try FileManager.default.createSymbolicLink(atPath: link, withDestinationPath: "gone.csv")

        let refusal = await app.refusal(
            "import",
            downloads.path,
            "--account=Giro",
            "--date-order=dmy"
        )

        #expect(refusal?.hasPrefix("\(link) does not exist.") == true)
        #expect(try await app.storedRows().isEmpty)
    }
}
