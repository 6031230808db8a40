import TestSupport
import Testing

@testable import Accounts

struct MoneyTests {
    @Test(arguments: [
        ("-12.5", "USD", "-12.50"), ("+5", "usd", "5.00"), (" 1,234.56 ", "USD", "1234.56"),
        (".5", "USD", "0.50"),
        ("12,50", "EUR", "12.50"), ("−3", "EUR", "-3.00"), ("1,200", "JPY", "1200"),
        ("100.00", "JPY", "100"),
        ("1.234", "KWD", "1.234"), ("-0", "USD", "0.00"),
        ("90071992547409.93", "USD", "90071992547409.93"),
        ("$5", "USD", "5.00"), ("-$5", "CAD", "-5.00"), ("$-5", "USD", "-5.00"),
        ("5 usd", "USD", "5.00"),
        ("-1.234,50 €", "EUR", "-1234.50"), ("1.234.567", "JPY", "1234567"),
        ("1.234,567", "KWD", "1234.567"),
    ])
    func readsWhatPeopleType(typed: String, code: String, decimal: String) throws {
        #expect(try Money(typed: typed, Currency(code)).decimal == decimal)
    }

    @Test(arguments: [
        "", "-", ".", "abc", "1e3", "1.2.3", "1,23.4", "0,123", "1.23,45", "--1", "1 2", "٣",
        "1,2345", "$", "€5",
        "5 EUR", "-$-5",
    ])
    func refusesWhatIsNotClearlyAnAmount(typed: String) {
        #expect(throws: AccountsError.invalidAmount(typed)) { try Money(typed: typed, .standard) }
    }

    @Test(arguments: [("1.005", "USD"), ("3.000", "EUR"), ("0.5", "JPY"), ("1.2345", "KWD")])
    func neverRounds(typed: String, code: String) throws {
        let currency = try Currency(code)
        #expect(throws: AccountsError.tooManyDecimals(typed, currency)) {
            try Money(typed: typed, currency)
        }
    }

    @Test func aCommaThatCouldMeanEitherIsRefused() {
        #expect(throws: AccountsError.invalidAmount("1,234")) {
            try Money(typed: "1,234", Currency("KWD"))
        }
    }

    @Test(arguments: [
        "92233720368547758.08", "-10000000000000000", String(repeating: "9", count: 400),
    ])
    func anOverflowIsAnError(typed: String) {
        #expect(throws: AccountsError.tooLarge) { try Money(typed: typed, .standard) }
    }

    @Test func currenciesAreSummedApart() throws {
        let yen = Money(500, try Currency("JPY"))
        #expect(
            Money.totals(of: [dollars(100), yen, dollars(123_400)]).map(\.description) == [
                "500 JPY", "1,235.00 USD",
            ]
        )
    }

    @Test func readsBackWhatItWritesAndSurvivesAnyText() throws {
        var random = SeededGenerator(seed: 1)
        for _ in 1...1000 {
            let units =
                random.number(in: 1 - Money.limit...Money.limit - 1) >> random.number(in: 0...60)
            let money = Money(units, try Currency(random.pick(["USD", "JPY", "KWD", "BTC"])))
            #expect(try Money(typed: money.grouped, money.currency) == money)
            #expect(try Money(decimal: money.decimal, money.currency) == money)

            let noise = random.text(
                from: ["0", "1", "99999", ",", ".", "-", "+", " ", "é"],
                upTo: 8
            )
            if case .success(let read) = Result(catching: {
                try Money(typed: noise, money.currency)
            }) {
                #expect(try Money(decimal: read.decimal, money.currency) == read)
            }
        }
    }
}
