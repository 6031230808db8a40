import TestSupport
import Testing

@testable import Accounts

struct MoneyTests {
    @Test func readsSignsAndShortForms() throws {
        #expect(try decimal("-12.5") == "-12.50")
        #expect(try decimal("+5", in: "usd") == "5.00")
        #expect(try decimal(".5") == "0.50")
        #expect(try decimal("−3", in: "EUR") == "-3.00")
        #expect(try decimal("-0") == "0.00")
    }

    @Test func readsEitherMarkForThousandsOrDecimals() throws {
        #expect(try decimal(" 1,234.56 ") == "1234.56")
        #expect(try decimal("12,50", in: "EUR") == "12.50")
        #expect(try decimal("1,200", in: "JPY") == "1200")
        #expect(try decimal("1.234.567", in: "JPY") == "1234567")
        #expect(try decimal("1.234", in: "KWD") == "1.234")
        #expect(try decimal("1.234,567", in: "KWD") == "1234.567")
    }

    @Test func readsTheCurrencysOwnSymbols() throws {
        #expect(try decimal("$5") == "5.00")
        #expect(try decimal("-$5", in: "CAD") == "-5.00")
        #expect(try decimal("$-5") == "-5.00")
        #expect(try decimal("5 usd") == "5.00")
        #expect(try decimal("-1.234,50 €", in: "EUR") == "-1234.50")
    }

    @Test func readsExactly() throws {
        #expect(try decimal("100.00", in: "JPY") == "100")
        #expect(try decimal("90071992547409.93") == "90071992547409.93")
    }

    @Test(
        arguments: ["", "-", ".", "abc", "1e3", "--1", "1 2", "٣"]
            + ["1.2.3", "1,23.4", "0,123", "1.23,45", "1,2345"]
            + ["$", "€5", "5 EUR", "-$-5"]
    )
    func refusesWhatIsNotClearlyAnAmount(typed: String) {
        #expect(throws: AccountsError.invalidAmount(typed)) {
            try decimal(typed)
        }
    }

    @Test(arguments: [("1.005", "USD"), ("3.000", "EUR"), ("0.5", "JPY"), ("1.2345", "KWD")])
    func neverRounds(typed: String, code: String) throws {
        #expect(throws: AccountsError.tooManyDecimals(typed, try Currency(code))) {
            try decimal(typed, in: code)
        }
    }

    @Test func aCommaThatCouldMeanEitherIsRefused() {
        #expect(throws: AccountsError.invalidAmount("1,234")) {
            try decimal("1,234", in: "KWD")
        }
    }

    @Test(arguments: [
        "92233720368547758.08", "-10000000000000000", String(repeating: "9", count: 400),
    ])
    func anOverflowIsAnError(typed: String) {
        #expect(throws: AccountsError.tooLarge) {
            try decimal(typed)
        }
    }

    @Test func currenciesAreSummedApart() throws {
        let yen = Money(500, try Currency("JPY"))

        let totals = Money.totals(of: [dollars(100), yen, dollars(123_400)])

        #expect(totals.map(\.description) == ["500 JPY", "1,235.00 USD"])
    }

    @Test func everyCurrencyCodeHasThreeLetters() {
        #expect(Currency.codes.count > 150)
        #expect(Currency.codes.allSatisfy { $0.count == 3 })
    }

    @Test func readsBackWhatItWrites() throws {
        var random = SeededGenerator(seed: 1)
        let largest = Money.limit - 1

        for _ in 1...1000 {
            let minorUnits = random.number(in: -largest...largest) >> random.number(in: 0...60)
            let currency = try Currency(random.pick(["USD", "JPY", "KWD", "BTC"]))
            let money = Money(minorUnits, currency)

            #expect(try Money(typed: money.grouped, currency) == money)
            #expect(try Money(decimal: money.decimal, currency) == money)
        }
    }

    @Test func anyTextIsRefusedOrReadAsAnAmountThatCanBeWritten() throws {
        var random = SeededGenerator(seed: 1)
        let pieces = ["0", "1", "99999", ",", ".", "-", "+", " ", "é"]

        for _ in 1...1000 {
            let currency = try Currency(random.pick(["USD", "JPY", "KWD", "BTC"]))
            let noise = random.text(from: pieces, upTo: 8)
            guard let money = try? Money(typed: noise, currency) else { continue }

            #expect(try Money(decimal: money.decimal, currency) == money)
        }
    }

    private func decimal(_ typed: String, in code: String = "USD") throws -> String {
        try Money(typed: typed, Currency(code)).decimal
    }
}
