import CoreDomain
import CoreFiles
import Testing

@testable import Accounts

/// CAMT, MT940, workbooks and ZIP archives of made-up transactions.
struct FormatPropertyTests {
    @Test(arguments: 1...20)
    func everyFormatGivesBackItsRows(seed: Int) throws {
        var maker = RandomStatements(seed: seed)
        let rows = maker.rows()

        for bytes in maker.otherFiles(of: rows) {
            let statement = try open(bytes)

            #expect(statement.amounts == rows.map(\.cents))
            #expect(statement.rows.map(\.date) == rows.map(\.date))
            #expect(statement.payees == rows.map(\.payee))
            #expect(statement.isSettled)
            #expect(statement.warnings.isEmpty)
        }
    }

    @Test(arguments: 1...40)
    func aDamagedFileIsReadOrRefusedInWords(seed: Int) {
        var maker = RandomStatements(seed: seed)
        let rows = maker.rows()

        for bytes in maker.damagedOtherFiles(of: rows) {
            do {
                #expect(try open(bytes).rows.count <= rows.count)
            } catch {
                #expect(error is AccountsError || error is Fault)
            }
        }
    }

    @Test(arguments: 1...20)
    func aLostEntryIsAlwaysNoticed(seed: Int) throws {
        var maker = RandomStatements(seed: seed)
        let rows = maker.rows()
        let texts = maker.otherFiles(of: rows).prefix(2).map { String(decoding: $0, as: UTF8.self) }

        for text in texts {
            let shortened = text.replacing(
                /(?s)<Ntry>.*?<\/Ntry>|:61:.*?:86:[^\n]*/,
                with: "",
                maxReplacements: 1
            )

            #expect(try read(shortened).balanceMismatches.count == 1)
        }
    }

    private func open(_ bytes: [UInt8]) throws -> BankStatement {
        let file = try FileStatementSource.file(InputFile("file", holding: bytes, megabytes: 1))
        return try file.read(in: .standard, answers: StatementAnswers())
    }
}
