import CoreDomain
import Testing

@testable import Accounts

/// Today is Saturday, 2026-03-14.
struct FindingTests {
    let home: Household

    init() async throws {
        home = try await Household.withAccounts(.fake)
        try await home.addRows(["2026-03-13 -3 Kiosk"])
    }

    @Test func seesThroughReferencesAndAPriceRise() async throws {
        try await home.addRows([
            "2025-12-07 -15.49 PAYPAL *NETFLIX KQWMXHD", "2026-01-07 -15.49 PAYPAL *NETFLIX 77A1",
            "2026-02-07 -15.49 PAYPAL *NETFLIX PVFKUGH", "2026-03-07 -17.99 PAYPAL *NETFLIX 9B2C",
            "2026-01-19 -40 PAYPAL *EBAY", "2026-01-22 -12 PAYPAL *EBAY",
        ])

        #expect(try await home.proposals() == ["PAYPAL NETFLIX -17.99 month 2026-04-07"])
    }

    @Test func findsABillThatVariesAndMovesOffWeekends() async throws {
        try await home.addRows([
            "2025-11-03 -92.10 Power", "2025-12-01 -131.45 Power", "2025-12-31 -160.02 Power",
            "2026-02-02 -148.70 Power", "2026-03-02 -120.33 Power",
        ])

        #expect(try await home.proposals() == ["Power -148.70 month 2026-04-01"])
    }

    @Test func payThatComesTwiceAMonthIsTwoSchedules() async throws {
        let days = [
            "2025-11-14", "2025-11-28", "2025-12-15", "2025-12-31", "2026-01-15", "2026-01-30",
            "2026-02-13", "2026-02-27", "2026-03-13",
        ]
        try await home.addRows(days.map { "\($0) 1450 Northwind" })
        let lastDay = "Northwind 1450.00 month 2026-03-31"
        #expect(try await home.proposals() == [lastDay, "Northwind 1450.00 month 2026-04-15"])

        try await home.schedule("1450", "Salary", from: "2026-04-15")
        #expect(try await home.proposals() == [lastDay])
    }

    @Test(arguments: [1, 2, 6])
    func aRaiseLeavesTwiceMonthlyPayAsItIs(rowsSinceRaise: Int) async throws {
        let days = [
            "2025-08-29", "2025-09-15", "2025-09-30", "2025-10-15", "2025-10-31", "2025-11-14",
            "2025-11-28", "2025-12-15", "2025-12-31", "2026-01-15", "2026-01-30", "2026-02-13",
            "2026-02-27", "2026-03-13",
        ]
        try await home.addRows(days.dropLast(rowsSinceRaise).map { "\($0) 1450 Northwind" })
        try await home.addRows(days.suffix(rowsSinceRaise).map { "\($0) 1500 Northwind" })

        let dates = try await home.proposals().map { $0.suffix("month 2026-03-31".count) }
        #expect(dates == ["month 2026-03-31", "month 2026-04-15"])
    }

    @Test func tellsTwoSubscriptionsAtOnePayeeApart() async throws {
        for month in ["2025-11", "2025-12", "2026-01", "2026-02"] {
            let price = month == "2026-02" ? "-10.99" : "-9.99"
            try await home.addRows(["\(month)-19 -2.99 Apple", "\(month)-20 \(price) Apple"])
        }

        #expect(
            try await home.proposals() == [
                "Apple -2.99 month 2026-03-19", "Apple -10.99 month 2026-03-20",
            ]
        )
    }

    @Test func leavesOutTheWeeklyGrocerAndWhatHasEnded() async throws {
        for week in 0..<20 {
            let saturday = home.time.today.adding(days: -7 * week)
            try await home.addRows(["\(saturday) -\(80 + week % 7).25 Grocer"])
        }
        try await home.addRows(
            ["2025-10", "2025-11", "2025-12", "2026-01"].map { "\($0)-10 -9 Gym" }
        )

        #expect(try await home.proposals().isEmpty)
    }

    @Test func leavesOutAMonthlyShoppingTrip() async throws {
        try await home.addRows([
            "2025-09-04 -210 Depot", "2025-10-06 -134 Depot", "2025-11-02 -181 Depot",
            "2025-12-05 -240 Depot", "2026-01-02 -122 Depot", "2026-02-04 -166 Depot",
            "2026-03-05 -199 Depot",
        ])

        #expect(try await home.proposals().isEmpty)
    }

    @Test func aTransferIsProposedOnceAndAcceptedInOneStep() async throws {
        for month in ["2026-01", "2026-02", "2026-03"] {
            let date = try day("\(month)-10")
            try await home.transfer(
                TransferDraft(from: "Bank", to: "Cash", amount: "50", date: date)
            )
            try await home.addRows(["\(month)-02 -900 Rent"])
        }
        let accept = AcceptProposalsUseCase(books: home.books, time: home.time)

        let accepted = try await accept.execute(.all).get().value

        #expect(accepted.map(\.schedule.target?.name) == [nil, "Cash"])
        #expect(accepted.map(\.state) == [.upcoming, .upcoming])
        #expect(try await home.proposals().isEmpty)
        #expect(try await home.undo() == "Added 2 schedules")
    }
}
