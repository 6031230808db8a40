import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct ScheduleReducerTests {
    let app: TestApp<AccountsFeature>
    let rent: ScheduleStatus

    init() async throws {
        app = try await .withRent()
        rent = try await app.scheduleStatus()
    }

    @Test func theListLeadsToItsFormsAndRemoves() async throws {
        let reducer: SchedulesReducer = app.makeContainer().schedulesReducer
        let store = TestStore(reducer, state: SchedulesReducer.State())
        store.refresh()
        try await store.receive { $0.schedules = ListState([rent]) }

        store.send(.enterTapped)
        store.send(.openTapped)
        #expect(store.routes == [.enter(rent), .dates(rent.schedule)])

        store.send(.removeTapped)
        try await store.commit()
        try await store.receive { $0.schedules = ListState([]) }
        #expect(
            store.notices == [
                "Removed the schedule #1 Rent, -900.00 USD monthly. You can undo that."
            ]
        )
    }

    @Test func aDateIsSkippedFromTheListOfDates() async throws {
        let reducer: DueDatesReducer = app.makeContainer().dueDatesReducer
        let store = TestStore(reducer, state: DueDatesReducer.State(schedule: rent.schedule))
        store.refresh()
        try await store.receive { $0.dates = ListState(rent.dates) }

        store.send(.skipTapped)
        try await store.commit()
        store.skip()

        #expect(store.notices == ["Skipped Rent on 2026-04-01."])
    }

    @Test func acceptingAllLeavesNothingToPropose() async throws {
        for month in 1...3 {
            try await app.run(line: "add Checking -12 Music --date 2026-0\(month)-10")
        }
        let reducer: ProposalsReducer = app.makeContainer().proposalsReducer
        let found = try await reducer.findSchedules.execute().get()
        let store = TestStore(reducer, state: ProposalsReducer.State())
        store.refresh()
        try await store.receive { $0.proposals = ListState(found) }

        store.send(.acceptAllTapped)
        try await store.commit()
        try await store.receive { $0.proposals = ListState([]) }

        #expect(store.notices == ["Scheduled #2 Music, -12.00 USD monthly, from 2026-04-10."])
    }

    @Test func theForecastOpensOnTheAccountThatRunsShort() async throws {
        let reducer: ForecastReducer = app.makeContainer().forecastReducer
        let forecast = try await reducer.getForecast.execute(account: nil, through: nil).get()
        let store = TestStore(reducer, state: ForecastReducer.State())
        store.refresh()
        try await store.receive { state in
            state.forecast = forecast
            state.accountID = 1
            state.lines = ListState(forecast.outlooks[0].lines)
        }

        store.send(.nextAccountTapped) { state in
            state.accountID = 2
            state.lines = ListState([])
        }
        store.send(.longerTapped) { $0.lastDay = CalendarDay("2026-09-12") }
        store.skip()
    }
}
