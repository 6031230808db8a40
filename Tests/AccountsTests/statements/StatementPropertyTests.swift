import CoreDomain
import TestSupport
import Testing

@testable import Accounts

struct StatementPropertyTests {
    struct Row: Equatable {
        let date: CalendarDay
        let cents: Int
        let payee: String
    }

    /// Oldest first, with twins. The first is money out, has cents and is past the 12th, so that nothing is in doubt.
    static func rows(_ random: inout SeededGenerator) -> [Row] {
        var date = CalendarDay(ordinal: 20_470)
        return [Row(date: date, cents: -1234, payee: "First")]
            + (0..<random.number(in: 3...20)).map { _ in
                date = date.adding(days: random.number(in: 0...2))
                let cents = random.pick([
                    -250, -250, random.number(in: 1...9_000_000), -random.number(in: 1...500_000),
                ])
                return Row(
                    date: date,
                    cents: cents,
                    payee: random.pick(["Café Zoë", "A & B, Ltd", "Bus; tram"])
                )
            }
    }

    static func csv(_ rows: [Row], _ random: inout SeededGenerator) -> String {
        let (separator, dates, signs) = (
            random.pick([",", ";", "\t", "|"]), random.number(in: 0...2), random.number(in: 0...4)
        )
        let (group, mark) = random.pick([(",", "."), (".", ","), (" ", ","), ("", ".")])
        let header =
            ["Date", "Payee"]
            + [["Debit", "Credit"], ["Amount", "Type"], ["Amount"]][min(signs, 2)]
        let lines = rows.map { row in
            let (day, isOut) = (row.date, row.cents < 0)
            let size = dollars(abs(row.cents)).grouped.map {
                $0 == "," ? group : $0 == "." ? mark : "\($0)"
            }.joined()
            let amounts = [
                isOut ? [size, ""] : ["", size], [size, isOut ? "DR" : "CR"],
                [isOut ? "-\(size)" : size],
                [isOut ? "($\(size))" : "$\(size)"], [isOut ? "\(size)-" : size],
            ]
            let spellings = [
                "\(day)", "\(day.day).\(day.month).\(day.year)",
                "\(day.month)/\(day.day)/\(day.year) 23:59",
            ]
            return [spellings[dates], row.payee] + amounts[signs]
        }
        return ([["My statement"], header] + lines)
            .map {
                $0.map { $0.contains(separator) ? "\"\($0)\"" : $0 }.joined(separator: separator)
            }.joined(
                separator: "\n"
            )
    }

    static func files(_ rows: [Row], _ random: inout SeededGenerator) -> [String] {
        let close = random.pick(["", "</STMTTRN>"])
        let ofx = rows.map {
            "<STMTTRN><DTPOSTED>\($0.date)<TRNAMT>\(dollars($0.cents).decimal)<NAME>\($0.payee)\(close)"
        }
        let qif = rows.map {
            "D\($0.date.month)/\($0.date.day)/\($0.date.year)\nT\(dollars($0.cents).grouped)\nP\($0.payee)\n^\n"
        }
        return [
            csv(rows, &random), "<OFX><STMTRS>\(ofx.joined(separator: "\n"))</OFX>",
            "!Type:Bank\n" + qif.joined(),
        ]
    }

    @Test(arguments: 1...30)
    func everyFormatAndSpellingReadsTheSame(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let rows = Self.rows(&random)
        for file in Self.files(rows, &random) {
            let statement = try read(file)
            #expect(
                statement.rows.map { Row(date: $0.date, cents: $0.amount, payee: $0.payee) }
                    == rows,
                "\(file)"
            )
            #expect(statement.isSettled)
        }
    }

    @Test(arguments: 1...30)
    func aDamagedFileIsReadOrRefusedInWords(seed: Int) {
        var random = SeededGenerator(seed: seed)
        for file in Self.files(Self.rows(&random), &random) {
            var bytes = Array(file.utf8)
            for _ in 0..<8 {
                bytes[random.number(in: 0...bytes.count - 1)] = random.pick(
                    Array("\"\n,;<>&^-9 é".utf8)
                )
            }
            do {
                let statement = try read(String(decoding: bytes, as: UTF8.self))
                let lines = 1...bytes.count { $0 == 10 } + 1
                #expect(statement.skipped.map(\.line).allSatisfy(lines.contains))
            } catch { #expect(error is AccountsError || error is Fault) }
        }
    }

    @Test(arguments: 1...10)
    func overlappingStatementsInAnyOrderGiveEachRowOnce(seed: Int) async throws {
        var random = SeededGenerator(seed: seed)
        let (rows, home) = (Self.rows(&random), try await Household.withAccounts())
        let periods = (0..<3).map { _ in random.pick(rows).date }.map { $0...$0.adding(days: 6) }
        for part in (periods.map { days in rows.filter { days.contains($0.date) } } + [rows])
            .shuffled(using: &random)
        {
            let file = random.pick(Self.files([rows[0]] + part.filter { $0 != rows[0] }, &random))
            // These formats word a row alike, so rows that only look alike are different ones.
            try await home.import(file, .lookalikes(.new))
        }
        let stored = try await home.rows().map { "\($0.date) \($0.amount.minorUnits) \($0.payee)" }
        #expect(stored.sorted() == rows.map { "\($0.date) \($0.cents) \($0.payee)" }.sorted())
    }
}
