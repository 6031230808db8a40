import CoreDomain
import CorePresentation
import Foundation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct ReportCommandTests {
    let app: TestApp<AccountsFeature>

    init() async throws {
        app = try await .withBooks()
        try await app.run(
            "add",
            "Checking",
            "-8",
            "Deli",
            "--category=Out:Tea",
            "--date=2026-02-10"
        )
    }

    @Test func aReportCoversAYearOrAnyDays() async throws {
        let year = try await app.run("report", "--year", "2026").text
        let days = try await app.run("report", "--from", "2026-02-10", "--to", "2026-03-01").text
        let rest = try await app.run("report", "--from", "2026-03-13").text

        #expect(year.hasPrefix("2026   Income 2,400.00   Spending 60.60"))
        #expect(days.hasPrefix("2026-02-10 to 2026-03-01   Income 2,400.00   Spending 8.00"))
        #expect(rest.hasPrefix("From 2026-03-13   Income 0.00   Spending 10.50"))
    }

    @Test func aTrendKeepsItsSubtotalsOutOfItsRows() async throws {
        let trend = try await app.run("trend", "--from=2026-01", "--to=2026-02", "--category=out")

        let figures = #""amounts":["0.00","-8.00"],"total":"-8.00","average":"-4.00""#
        #expect(
            trend.json.text == #"[{"currency":"USD","periods":["2026-01","2026-02"],"#
                + #""rows":[{"name":"Out:Tea",\#(figures)}],"#
                + #""subtotals":[{"name":"Out",\#(figures)}],\#(figures),"rows_overlap":false}]"#
        )
    }

    @Test func aBareTrendStartsWithTheBooks() async throws {
        #expect(try await app.run("trend").json.text.contains(#"["2026-02","2026-03"]"#))
    }

    @Test(arguments: [
        (["report", "--year", "26x"], "is not a year"),
        (["report", "--year", "2026", "--month", "2026-01"], "Give one range"),
        (["report", "--from", "2026-02-02", "--to", "2026-02-01"], "ends before it starts"),
        (["trend", "--from", "2026-02", "--to", "2026-01"], "ends before it starts"),
        (["trend", "--from", "0001-01", "--to", "9999-12", "--by", "year"], "100 years at most"),
        (["trend", "--category", "Grocerys"], "Did you mean 'Groceries'?"),
        (["trend", "--in", "EUR"], "rate set"),
        (["report", "--in", "EUR"], "rate set"),
    ])
    func aRefusalNamesItsCause(words: [String], cause: String) async {
        let error = await #expect(throws: (any Error).self) { try await app.run(words: words) }

        #expect((error as? any Explained)?.message.contains(cause) == true)
    }

    @Test(arguments: ["0001-01", "9999-12"])
    func theEndsOfTheCalendarAreEmpty(month: String) async throws {
        #expect(try await app.run("trend", "--to", month, "--by", "year").json.text == "[]")
    }

    @Test(arguments: [
        ("2026-01-01", "2026-03-31", "2026-04-01 to 2026-06-30"),
        ("2026-01-10", "2026-01-16", "2026-01-17 to 2026-01-23"),
        ("2023-01-01", "2023-12-31", "2024"),
        ("2024-01-01", "2024-01-31", "February 2024"),
    ])
    func aRangeMovesByItsOwnLength(first: String, last: String, next: String) throws {
        let range = try ReportRange(from: day(first), to: day(last))

        #expect(range.next.title == next)
        #expect(range.next.previous == range)
    }

    @Test func theReportScreenHasTheSameRanges() async {
        await app.open()
        await app.press("m", "Y")
        #expect(app.screen.contains("Spending 60.60"))

        await app.press("f")
        await app.fill("", "2026-02-10", "2026-03-01")
        #expect(app.screen.contains("Spending 8.00"))

        await app.press("C")
        await app.fill("EUR")
        #expect(app.screen.contains("rate set"))
    }
}
