import Testing

@testable import Accounts

struct ScheduleStoreTests {
    @Test(arguments: Household.Adapter.allCases)
    func keepsEveryPartOfASchedule(adapter: Household.Adapter) async throws {
        try await Household.withAccounts(adapter).usingPorts { ports in
            let accounts = try ports.accounts.all().map(Schedule.Party.init)
            var schedule = try Schedule(
                account: accounts[0],
                amount: dollars(-5000),
                payee: "Pocket money",
                recurrence: Recurrence(.quarter, from: day("2026-02-28"), dayOfMonth: 31),
                end: day("2027-01-01"),
                target: accounts[1],
                bankText: "ATM",
                varies: true,
                decisions: [Schedule.Decision(kind: .skipped, due: day("2026-02-28"))]
            )
            schedule = try ports.schedules.save(schedule)
            #expect(try ports.schedules.all() == [schedule])

            schedule.target = nil
            schedule.category = "Fun"
            schedule.decisions = try [
                Schedule.Decision(kind: .settled, due: day("2026-05-31"), transactionID: 7)
            ]
            try ports.schedules.save(schedule)
            #expect(try ports.schedules.all() == [schedule])

            try ports.schedules.delete(schedule)
            #expect(try ports.schedules.all().isEmpty)
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func followsItsAccountAndItsCategory(adapter: Household.Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        try await home.schedule("-900", "Rent", from: "2026-04-01", category: "Home")

        try await home.usingPorts { ports in
            var bank = try ports.accounts.all()[0]
            bank.name = "Old bank"
            bank.isClosed = true
            try ports.accounts.save(bank)
            #expect(try ports.categories.all() == ["Home"])
            try ports.categories.rename("Home", to: "Housing")

            let schedule = try #require(try ports.schedules.all().first)
            #expect(schedule.account == Schedule.Party(bank))
            #expect(schedule.category == "Housing")
        }
    }
}
