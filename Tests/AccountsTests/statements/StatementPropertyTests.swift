import CoreDomain
import TestSupport
import Testing

@testable import Accounts

struct StatementPropertyTests {
    typealias Row = RandomStatements.Row

    @Test(arguments: 1...30)
    func everyFormatAndSpellingReadsTheSame(seed: Int) throws {
        var maker = RandomStatements(seed: seed)
        let rows = maker.rows()

        for file in maker.files(of: rows) {
            let statement = try read(file)

            let readRows = statement.rows.map { row in
                Row(date: row.date, cents: row.amount, payee: row.payee)
            }
            #expect(readRows == rows, "\(file)")
            #expect(statement.isSettled)
        }
    }

    @Test(arguments: 1...30)
    func aDamagedFileIsReadOrRefusedInWords(seed: Int) {
        var maker = RandomStatements(seed: seed)
        let rows = maker.rows()
        let harmfulBytes = Array("\"\n,;<>&^-9 é".utf8)

        for file in maker.files(of: rows) {
            var bytes = Array(file.utf8)
            for _ in 0..<8 {
                let index = maker.random.number(in: 0...bytes.count - 1)
                bytes[index] = maker.random.pick(harmfulBytes)
            }
            let lines = 1...bytes.count { $0 == ASCII.lineFeed } + 1

            do {
                let statement = try read(String(decoding: bytes, as: UTF8.self))
                #expect(statement.skipped.map(\.line).allSatisfy(lines.contains))
            } catch {
                #expect(error is AccountsError || error is Fault)
            }
        }
    }

    @Test(arguments: 1...10)
    func overlappingStatementsInAnyOrderGiveEachRowOnce(seed: Int) async throws {
        let home = try await Household.withAccounts()
        var maker = RandomStatements(seed: seed)
        let rows = maker.rows()
        var parts = [rows]
        for _ in 0..<3 {
            let start = maker.random.pick(rows).date
            let week = start...start.adding(days: 6)
            parts.append([rows[0]] + rows.dropFirst().filter { week.contains($0.date) })
        }

        for part in parts.shuffled(using: &maker.random) {
            let files = maker.files(of: part)
            // These formats word a row alike, so rows that only look alike are different ones.
            try await home.import(maker.random.pick(files), .lookalikes(.new))
        }

        let stored = try await home.rows().map { row in
            "\(row.date) \(row.amount.minorUnits) \(row.payee)"
        }
        let expected = rows.map { row in "\(row.date) \(row.cents) \(row.payee)" }
        #expect(stored.sorted() == expected.sorted())
    }

    @Test(arguments: 1...30)
    func correctionsInAnyOrderAndRepeatedLeaveTheBanksLastWord(seed: Int) async throws {
        let home = try await Household.withAccounts(.fake)
        var random = SeededGenerator(seed: seed)
        let files = [
            ofx(OFXRow(day: 1, "-50", "Cafe", id: "a1"), OFXRow(day: 2, "-80", "Inn", id: "b1")),
            ofx(OFXRow(day: 1, "-55", "Cafe", id: "a2", replaces: "a1")),
            ofx(
                OFXRow(day: 2, "-85", "Inn", id: "b2", replaces: "b1"),
                OFXRow(day: 3, "-57", "Cafe", id: "a3", replaces: "a2")
            ),
            ofx(OFXRow(day: 2, "-85", "Inn", id: "b3", deletes: "b2")),
        ]

        for file in (files + files).shuffled(using: &random) {
            try await home.import(file)
        }

        #expect(try await home.rows().map(\.amount) == [dollars(-5700)])
    }
}
