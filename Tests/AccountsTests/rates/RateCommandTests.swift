import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import Accounts

/// Checking holds 100.00 USD, and Euro has had 100.00 EUR since January. Today is 2026-03-14.
@MainActor
struct RateCommandTests {
    let server: LoopbackServer
    let app: TestApp<AccountsFeature>

    init() async throws {
        server = try .ecb("Date,USD,GBP,\n2026-03-13,1.25,0.8,\n2026-01-30,1.20,0.9,\n")
        app = try TestApp(
            AccountsFeature.self,
            http: LoopbackServer.transport,
            environment: [AccountsContainer.ratesAddressVariable: server.url]
        )
        try await app.run("open", "Checking", "--balance", "100")
        try await app.run("open", "Euro", "--currency", "EUR")
        try await app.run("add", "Euro", "100", "Gift", "--date", "2026-01-10")
    }

    @Test func withNoRateNetWorthIsRefusedWithTheCommandThatMendsIt() async {
        let message = await app.refusal("networth", "--in", "USD")

        #expect(message?.contains("rate set EUR USD RATE --date 2026-03-14") == true)
    }

    @Test func anUndatedRateServesEveryMonthAndSaysSo() async throws {
        try await app.run("rate", "set", "eur", "usd", "1.10")

        let report = try await app.run("networth", "--in", "USD")

        #expect(try await netWorth(in: .standard) == ["110.00", "110.00", "210.00"])
        #expect(report.json.text.hasPrefix(#"[{"currency":"USD","months":[{"month":"2026-01""#))
        #expect(report.warnings.joined().contains("also used back to 2026-01-31"))
    }

    @Test func aDatedRateLeavesOutTheMonthsBeforeItAndSaysSo() async throws {
        try await app.run("rate", "set", "EUR", "USD", "1.10", "--date", "2026-02-20")

        let warnings = try await app.run("networth", "--in", "USD").warnings.joined()
        let lastTwo = try await app.run("networth", "--in", "USD", "--limit", "2").warnings.joined()

        #expect(try await netWorth(in: .standard) == ["110.00", "210.00"])
        #expect(warnings.contains("before 2026-02 are left out"))
        #expect(warnings.contains("rate set EUR USD RATE --date 2026-01-31"))
        #expect(!lastTwo.contains("left out"))
    }

    @Test func aSyncIsOneUndoStepAndCreditsTheECB() async throws {
        let first = try await app.run("rate", "sync")
        let second = try await app.run("rate", "sync")

        #expect(first.text.hasPrefix("4 new rates."))
        #expect(first.text.contains("European Central Bank"))
        #expect(second.text.hasPrefix("Nothing is new."))
        #expect(try await netWorth(in: Currency("GBP")) == ["90.00", "90.00", "144.00"])

        try await app.run("undo")
        #expect(try await app.run("rate", "list").json.text == "[]")
    }

    @Test func removingARateSetByHandUncoversTheSyncedOne() async throws {
        try await app.run("rate", "set", "USD", "EUR", "0.5", "--date", "2026-03-13")
        try await app.run("rate", "sync")
        #expect(try await netWorth(in: .standard).last == "300.00")

        try await app.run("rate", "remove", "EUR", "USD", "--date", "2026-03-13")
        #expect(try await netWorth(in: .standard).last == "225.00")

        try await app.run("rate", "remove", "USD", "EUR")
        #expect(try await app.run("rate", "list", "USD").json.text == "[]")
        #expect(await app.refusal("rate", "remove", "USD", "EUR")?.contains("no rate") == true)
    }

    @Test func aSyncKeepsAYearOrWhatTheBooksReachBackTo() async throws {
        let today = try day("2026-03-14")
        let published: [ExchangeRate] = try (0..<400).map { step in
            try .sample("EUR USD 1.1 \(today.adding(days: -2 * step))", .ecb)
        }
        let sync = SyncRatesUseCase(
            source: FakeRateSource(rates: published),
            books: app.makeContainer().books
        )
        #expect(try await sync.execute().get().value.newRates == SyncRatesUseCase.leastDaysKept)

        try await app.run("add", "Euro", "1", "Old", "--date", "2024-06-15")
        #expect(try await sync.execute().get().value.days == day("2024-05-31")...today)
    }

    @Test func theScreensSetSyncAndConvert() async throws {
        await app.open()
        await app.press("X", "s")
        #expect(app.screen.contains("4 new rates"))

        await app.press(.escape, "a")
        await app.fill("EUR", "USD", "2", "")
        await app.press(.escape, "w", "C")
        await app.fill("usd")

        #expect(app.screen.contains("Net worth, all in USD"))
        #expect(app.screen.contains("300.00"))
        #expect(app.screen.contains("European Central Bank"))
    }

    @Test func notesThatWouldCrowdOutTheMonthsGetAScreenOfTheirOwn() async throws {
        try await app.run("open", "Yen", "--currency", "JPY", "--balance", "500")
        try await app.run("open", "Franc", "--currency", "CHF", "--balance", "5")
        for code in ["EUR", "JPY", "CHF"] {
            try await app.run("rate", "set", code, "USD", "2", "--date", "2026-01-01")
        }
        await app.open()
        await app.press("w", "C")
        await app.fill("USD")
        #expect(app.screen.contains("Press n for all 6 notes"))
        #expect(!app.screen.contains("Last rate for CHF"))

        await app.press("n")
        #expect(app.screen.contains("Last rate for CHF"))
    }

    @Test func changingASyncedRateOnScreenSetsOneByHandBesideIt() async throws {
        try await app.run("rate", "sync")
        await app.open()
        await app.press("X", .down, "e")
        await app.fill("3")

        #expect(try await netWorth(in: .standard).last == "400.00")
        #expect(try await app.run("rate", "list", "USD").text.contains("1.25"))
    }

    private func netWorth(in currency: Currency) async throws -> [String] {
        let convert = ConvertNetWorthUseCase(books: app.makeContainer().books, time: app.clock)
        return try await convert.execute(into: currency).get().history.points.map(\.amount.decimal)
    }
}
