import TestSupport
import Testing

@testable import Accounts

struct CurrencyConverterTests {
    let store = FakeRateStore(storage: FakeStorage(FakeStorage.Contents()))

    @Test func aRateServesInBothDirections() throws {
        try set("EUR USD 1.10 2026-03-01")

        #expect(try sum("100 EUR 2026-03-01", in: "USD") == "110.00")
        #expect(try sum("100 USD 2026-03-01", in: "EUR") == "90.91")
    }

    @Test func currenciesKeepTheirOwnDecimals() throws {
        try set("BTC JPY 9876543.21 2026-03-01", "KWD JPY 490.5 2026-03-01")

        #expect(try sum("0.00012345 BTC 2026-03-01", in: "JPY") == "1219")
        #expect(try sum("1000 JPY 2026-03-01", in: "BTC") == "0.00010125")
        #expect(try sum("1 BTC 2026-03-01", in: "KWD") == "20135.664")
    }

    @Test func aThirdAndASixthAreExactlyAHalfWhichRoundsAwayFromZero() throws {
        try set("EUR USD 3 2026-03-01", "EUR USD 6 2026-03-02")

        #expect(try sum("0.01 USD 2026-03-01", "0.01 USD 2026-03-02", in: "EUR") == "0.01")
        #expect(try sum("-0.01 USD 2026-03-01", "-0.01 USD 2026-03-02", in: "EUR") == "-0.01")
    }

    @Test func aDayHasTheLatestRateOnOrBeforeItAndOneSetByHandWins() throws {
        try set("EUR USD 1 2026-03-01", "EUR USD 2 2026-03-05", "EUR USD 4 2026-03-09")
        try store.add([.sample("EUR USD 3 2026-03-05", .ecb)])

        #expect(try sum("1 EUR 2026-03-04", in: "USD") == "1.00")
        #expect(try sum("1 EUR 2026-03-08", in: "USD") == "2.00")
    }

    @Test func otherCurrenciesLieOnTheWayAndAreNamed() throws {
        try set("EUR USD 1.25 2026-03-01", "EUR GBP 0.8 2026-03-01", "BTC USD 50000 2026-03-01")

        #expect(try sum("0.5 BTC 2026-03-02", in: "GBP") == "16000.00")
        let notes = try converter(for: amounts(["1 GBP 2026-03-02"]), into: "USD").notes
        #expect(notes.sources.joined().contains("GBP, calculated through EUR"))
    }

    @Test func theFresherWayWinsAndThenTheDirectOne() throws {
        try set("EUR USD 1 2026-03-05", "EUR GBP 1 2026-03-05", "GBP USD 2 2026-03-01")
        #expect(try sum("1 GBP 2026-03-05", in: "USD") == "1.00")

        try set("GBP USD 3 2026-03-05")
        #expect(try sum("1 GBP 2026-03-05", in: "USD") == "3.00")
    }

    @Test func eachCurrencysFirstDayWithNoRateIsNamed() throws {
        try set("EUR USD 1.1 2026-03-01")
        let missing = try [
            MissingRate(from: .euro, to: .standard, day: day("2026-01-05")),
            MissingRate(from: Currency("JPY"), to: .standard, day: day("2026-03-02")),
        ]

        #expect(throws: AccountsError.rates(.missing(missing))) {
            try sum("1 EUR 2026-02-28", "1 JPY 2026-03-02", "1 EUR 2026-01-05", in: "USD")
        }
        #expect(try sum("0 JPY 2026-03-02", "5 USD 2026-03-02", in: "USD") == "5.00")
    }

    @Test func aRateIsStaleAfterThirtyOneDays() throws {
        try set("EUR USD 1.1 2026-01-01")

        let fresh = try converter(for: amounts(["1 EUR 2026-02-01"]), into: "USD").notes
        let stale = try converter(for: amounts(["1 EUR 2026-02-02"]), into: "USD").notes

        #expect(fresh.warnings.isEmpty)
        #expect(stale.warnings.joined().contains("rate set EUR USD RATE --date 2026-02-02"))
    }

    @Test func tooLargeAResultIsRefused() throws {
        try set("BTC IRR 999999999999999999 2026-03-01")

        #expect(throws: AccountsError.tooLarge) {
            try sum("9999999 BTC 2026-03-01", "-9999999 BTC 2026-03-01", in: "IRR")
        }
    }

    @Test(arguments: ["0", "0.0", "-1", "1e3", "1,085", "1,234.5", "", ".", "1234567890123456789"])
    func textThatIsNoClearRateIsRefused(text: String) {
        #expect(throws: AccountsError.rates(.invalidRate(text))) { try RateValue(typed: text) }
    }

    @Test func aDecimalCommaIsReadWhereItCannotMarkThousands() throws {
        #expect(try RateValue(typed: "1,10").description == "1.10")
        #expect(try RateValue(typed: "0,085").description == "0.085")
    }

    /// Three denominators of nine digits pass one word, and still fit the reference's `Int128`.
    @Test(arguments: 0..<50)
    func anExactSumAgreesWithWideIntegers(seed: Int) {
        var random = SeededGenerator(seed: seed)
        var sum = ExactSum()
        var numerator: Int128 = 0
        var denominator: Int128 = 1
        for _ in 1...3 {
            let number = random.number(in: -1_000_000_000...1_000_000_000)
            let top = random.number(in: 1...1_000_000_000)
            let bottom = random.number(in: 1000...1_000_000_000)
            sum.add(number, times: Ratio(numerator: BigNumber(top), denominator: BigNumber(bottom)))
            numerator = numerator * Int128(bottom) + Int128(number * top) * denominator
            denominator *= Int128(bottom)
        }

        let size = (2 * abs(numerator) + denominator) / (2 * denominator)
        #expect(sum.rounded(below: Money.booksLimit) == Int(size * numerator.signum()))
    }

    private func set(_ rates: String...) throws {
        store.add(try rates.map { try .sample($0) })
    }

    /// Reads "12.50 EUR 2026-03-01".
    private func amounts(_ texts: [String]) throws -> [DatedAmount] {
        try texts.map { text in
            let words = text.split(separator: " ").map(String.init)
            return try DatedAmount(Money(decimal: words[0], Currency(words[1])), on: day(words[2]))
        }
    }

    private func converter(for amounts: [DatedAmount], into code: String) throws
        -> CurrencyConverter
    {
        try CurrencyConverter(for: amounts, using: RateFinder(into: Currency(code), rates: store))
    }

    private func sum(_ texts: String..., in code: String) throws -> String {
        let amounts = try amounts(texts)
        return try converter(for: amounts, into: code).sum(of: amounts).decimal
    }
}
