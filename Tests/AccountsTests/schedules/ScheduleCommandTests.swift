import CorePresentation
import TestSupport
import Testing

@testable import Accounts

extension TestApp<AccountsFeature> {
    /// Has Checking with 1,000.00, an empty Savings, and rent of 900.00 that has been due since
    /// 2026-03-01. Today is 2026-03-14.
    static func withRent() async throws -> TestApp {
        let app = try TestApp(AccountsFeature.self)
        try await app.run(line: "open Checking --balance 1000")
        try await app.run(line: "open Savings --type savings")
        try await app.run(line: "schedule add Checking -900 Rent --every month --start 2026-03-01")
        return app
    }

    /// Runs a command whose words have no spaces.
    @discardableResult
    func run(line: String) async throws -> Report {
        try await run(words: line.split(separator: " ").map(String.init))
    }

    func scheduleStatus(_ idOrPayee: String = "Rent") async throws -> ScheduleStatus {
        let listSchedules = ListSchedulesUseCase(books: makeContainer().books, time: clock)
        return try await listSchedules.execute(idOrPayee).get()
    }
}

@MainActor
struct ScheduleCommandTests {
    let app: TestApp<AccountsFeature>

    init() async throws {
        app = try await .withRent()
    }

    @Test func dollarsThatWerePaidAreNotExpectedAsEuros() async throws {
        try await app.run(line: "open Giro --currency EUR")
        try await app.run(line: "open Reserve --currency EUR")
        try await app.run(line: "schedule enter Rent")

        try await app.run(line: "schedule edit Rent --account Giro --to Reserve --amount 5")

        let forecast = try await app.run(line: "forecast Reserve --to 2026-04-01").json.text
        #expect(forecast.contains(#""balance":"5.00""#))
        #expect(!forecast.contains("in_transit"))
    }

    @Test func aMissedDateIsOverdueEverywhere() async throws {
        let concern = Detail("Rent", "overdue since 2026-03-01", needsAttention: true)
        let overview = try await app.makeContainer().getOverview.execute().get()

        #expect(overview.concerns == [concern])
        #expect(try await app.run("schedule", "list").text.contains("overdue"))
        #expect(try await app.run("forecast").json.text.contains(#""status":"overdue""#))
    }

    @Test func theForecastWarnsOfTheFirstDayBelowZero() async throws {
        let report = try await app.run(line: "forecast Checking --to 2026-05-01")

        #expect(report.warnings == ["Checking goes below zero on 2026-04-01, to -800.00 USD."])
        #expect(
            report.json.text.contains(
                #"{"account":"Checking","date":"2026-05-01","payee":"Rent","#
                    + #""amount":"-900.00","balance":"-1700.00""#
            )
        )
    }

    @Test func neitherACardNorADipWithinADayGetsAWarning() async throws {
        try await app.run(line: "open Visa --type card --balance -50")
        try await app.run(line: "schedule add Checking 900 Pay --every month --start 2026-04-01")

        #expect(try await app.run("forecast").warnings.isEmpty)
    }

    @Test func aRowThatIsEnteredAheadCountsOnce() async throws {
        try await app.run(line: "schedule skip Rent")
        try await app.run(line: "add Checking -900 Rent --date 2026-04-02")
        try await app.run(line: "add Checking -5 Later --date 2026-09-01")
        let getForecast = GetForecastUseCase(books: app.makeContainer().books, time: app.clock)

        let forecast = try await getForecast.execute(account: nil, through: day("2026-04-30")).get()

        #expect(forecast.lines.map(\.entry.source) == [.entered])
        #expect(forecast.lines.map(\.balance.decimal) == ["100.00"])
    }

    @Test func anImportSettlesItAndUndoingThatUnsettlesIt() async throws {
        let path = try app.folder.write(
            "march.csv",
            "Date,Description,Amount\n2026-03-02,ACH OAKWOOD PROPERTIES 4471,-900.00\n"
        )
        try await app.run("import", path, "--account", "Checking")
        #expect(try await app.scheduleStatus().state == .upcoming)

        _ = await app.makeContainer().books.undoHistory.take(.undo, allowing: .anyStep)
        #expect(try await app.scheduleStatus().state == .overdue)
    }

    @Test func whatIsEnteredSettlesItsDateUntilItIsDeleted() async throws {
        try await app.run(line: "schedule enter Rent --amount 40 --date today")
        #expect(try await app.storedRows().map(\.amount.decimal) == ["-40.00"])
        #expect(try await app.scheduleStatus().next == day("2026-04-01"))

        try await app.run("delete", "1")
        #expect(try await app.scheduleStatus().state == .overdue)
    }

    @Test func enteringATransferAddsBothSides() async throws {
        try await app.run(
            line: "schedule add Checking 50 Saving --every week --start today --to Savings"
        )
        try await app.run(line: "schedule enter Saving")

        #expect(try await app.storedRows().map(\.categoryText) == ["← Checking", "→ Savings"])
        #expect(try await app.run(line: "forecast Savings --to 2026-03-20").json.text == "[]")
    }

    @Test func aNewAmountLeavesThePastSettled() async throws {
        try await app.run(line: "add Checking -900 Rent --date 2026-03-01")
        try await app.run(line: "schedule edit Rent --amount -1500")

        #expect(try await app.scheduleStatus().state == .upcoming)
    }

    @Test func settlingByHandTeachesTheBanksText() async throws {
        try await app.run(line: "add Checking -850 OAKWOOD --date 2026-03-02")
        try await app.run(line: "schedule settle Rent 1")
        try await app.run(line: "add Checking -860 OAKWOOD --date 2026-04-02")
        #expect(try await app.scheduleStatus().next == day("2026-05-01"))

        try await app.run(line: "schedule unsettle Rent")
        #expect(try await app.scheduleStatus().next == day("2026-04-01"))
    }

    @Test func aClosedAccountPausesItsSchedules() async throws {
        try await app.run("close", "Checking")

        #expect(try await app.scheduleStatus().state == .paused)
        #expect(try await app.run("forecast").json.text == "[]")
        #expect(try await app.makeContainer().getOverview.execute().get().concerns.isEmpty)
    }

    @Test func refusalsNameTheCause() async throws {
        func refuses(_ line: String, with problem: ScheduleProblem) async {
            await #expect(throws: AccountsError.schedule(problem)) { try await app.run(line: line) }
        }
        let furthest = try day("2036-03-14")

        await refuses("forecast --to 9999-01-01", with: .forecastTooFar(furthest: furthest))
        await refuses("forecast --to yesterday", with: .forecastInPast)
        await refuses("schedule edit Rent --amount 0", with: .zeroAmount)
        await refuses("schedule edit Rent --until 2026-01-01", with: .endsBeforeStart)
        await refuses(
            "schedule edit Rent --to Savings --category Home",
            with: .transferWithCategory
        )
        await refuses("schedule remove Rent 9", with: .unknown("9", nearest: nil))
        await refuses("schedule skip Rent --due 2036-03-14", with: .notAwaited("Rent", furthest))
        await refuses("schedule unsettle Rent", with: .nothingSettled("Rent"))
    }

    @Test func theScreensAddPayAndForecast() async throws {
        await app.open()
        await app.press("S", "p", .enter, .enter)
        #expect(app.screen.contains("Entered #1 Rent"))

        await app.press("a")
        await app.fill("Gym", "-30")
        await app.press(.control("s"))
        #expect(try await app.scheduleStatus("Gym").state == .due)

        await app.press("F")
        #expect(app.screen.contains("Checking goes below zero on 2026-04-01"))
    }
}
