import CoreDomain
import TestSupport
import Testing

@testable import Accounts

struct ECBRateFileTests {
    @Test(arguments: [
        "<html>Sign in</html>",
        "Date,USD,\n2026-03-13,1.1\n",
        "Date,USD,\n2026-03-13,1,1,\n",
        "Date,USD,\n2026-03-13,0,\n",
        "Date,USD,\n2026-02-30,1.1,\n",
        "Date,USD,\n2026-03-13,1.1,\n2026-03-13,1.2,\n",
        "Date,USD,USD,\n2026-03-13,1.1,1.2,\n",
        "Date,EUR,\n2026-03-13,1,\n",
    ])
    func aFileThatIsNotAsExpectedIsRefusedWhole(text: String) {
        #expect(throws: Fault.self) { try ECBRateFile.rates(inCSV: Array(text.utf8)) }
    }

    @Test(arguments: 0..<30)
    func readsBackWhatWasWritten(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let codes = ["USD", "JPY", "GBP"]
        var text = "Date,USD,JPY,GBP,\n"
        var expected: [ExchangeRate] = []
        for daysAgo in 0..<random.number(in: 1...10) {
            let date = try day("2026-03-13").adding(days: -daysAgo)
            text += "\(date),"
            for code in codes {
                let number = "\(random.number(in: 0...20_000)).\(random.number(in: 1...99_999))"
                let cell = random.pick([number, number, "N/A"])
                text += "\(cell),"
                if cell == number {
                    expected.append(try .sample("EUR \(code) \(number) \(date)", .ecb))
                }
            }
            text += "\n"
        }

        let archive = ZipBuilder.archive(of: ["eurofxref-hist.csv": text])
        #expect(try ECBRateFile.rates(inZip: archive) == expected)
    }

    @Test func jumbledTextIsRefusedOrGivesDistinctRates() {
        let pieces = ["\n2026-03-13,", "\n2026-03-12,", "1.1,", "N/A,", "9", ".", ",", "\"", "-"]
        var readCount = 0
        for seed in 0..<1000 {
            var random = SeededGenerator(seed: seed)
            let text = "Date,USD,\n2026-03-13," + random.text(from: pieces, upTo: 5)
            guard let rates = try? ECBRateFile.rates(inCSV: Array(text.utf8)) else { continue }
            readCount += 1
            #expect(Set(rates.map(\.id)).count == rates.count)
        }
        #expect(readCount > 0)
    }
}
