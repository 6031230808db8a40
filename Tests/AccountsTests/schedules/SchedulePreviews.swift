import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Accounts

struct SchedulePreviews {
    let home: Household
    let statuses: [ScheduleStatus]

    init() async throws {
        home = try await Household.withAccounts(.fake)
        try await home.schedule("-900", "Rent", from: "2026-01-31", category: "Home")
        try await home.schedule("-84.10", "Power", from: "2026-03-09", varies: true)
        try await home.schedule("610", "Wages", every: .twoWeeks, from: "2026-03-20")
        try await home.schedule("50", "Saving", from: "2026-03-14", to: "Cash")
        try await home.addRows([
            "2026-01-30 -900 OAKWOOD LTD", "2026-03-02 -900 OAKWOOD LTD", "2026-02-02 1000 Gift",
            "2026-01-07 -15.49 Netflix", "2026-02-07 -15.49 Netflix", "2026-03-07 -17.99 Netflix",
        ])
        statuses = try await ListSchedulesUseCase(books: home.books, time: home.time).execute()
            .get()
    }

    @Test func schedules() throws {
        let full = SchedulesView(rows: .sample(statuses.map(ScheduleRow.init), selecting: 3))

        try Preview.check(
            "schedules",
            [
                Preview("full", full),
                Preview("wide", size: .wide, full),
                Preview("empty", SchedulesView(rows: .sample([]))),
                Preview("failed", SchedulesView(rows: .failed())),
            ]
        )
    }

    @Test func dueDates() async throws {
        let rent = ScheduleRow(try await home.status("Rent"))
        let state = DueDatesViewState(
            payee: "Rent",
            details: rent.details,
            rows: .sample(rent.dates)
        )

        try Preview.check("due-dates", [Preview("full", DueDatesView(state: state))])
    }

    @Test func proposals() async throws {
        let found = try await FindSchedulesUseCase(books: home.books, time: home.time).execute()
            .get()

        try Preview.check(
            "proposals",
            [
                Preview("full", ProposalsView(rows: .sample(found.map(ProposalRow.init)))),
                Preview("empty", ProposalsView(rows: .sample([]))),
            ]
        )
    }

    @Test func forecast() async throws {
        let forecast = try await home.forecast(to: "2026-06-12")
        let outlook = forecast.outlooks[0]
        let rows = Rows.sample(outlook.lines.map(ForecastRow.init))
        let full = ForecastView(state: ForecastViewState(outlook, in: forecast, rows: rows))
        let failed = ForecastView(state: ForecastViewState(title: "Forecast", rows: .failed()))

        try Preview.check(
            "forecast",
            [Preview("full", full), Preview("wide", size: .wide, full), Preview("failed", failed)]
        )
    }
}
