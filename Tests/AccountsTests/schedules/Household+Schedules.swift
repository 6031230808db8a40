import CoreDomain

@testable import Accounts

extension Household {
    /// Adds a schedule to Bank.
    @discardableResult
    func schedule(
        _ amount: String,
        _ payee: String,
        every frequency: Recurrence.Frequency = .month,
        from start: String,
        category: String? = nil,
        to target: String? = nil,
        varies: Bool? = nil
    ) async throws -> ScheduleStatus {
        let draft = ScheduleDraft(
            account: "Bank",
            amount: amount,
            payee: payee,
            frequency: frequency,
            start: try day(start),
            category: category,
            target: target,
            varies: varies
        )
        let addSchedule = AddScheduleUseCase(books: books, time: time)
        return try await addSchedule.execute(draft, consent: .newCategory).done().value
    }

    func status(_ idOrPayee: String = "1") async throws -> ScheduleStatus {
        try await ListSchedulesUseCase(books: books, time: time).execute(idOrPayee).get()
    }

    func overdue(_ idOrPayee: String = "1") async throws -> [String] {
        try await status(idOrPayee).overdue.map(\.description)
    }

    /// Each is written as "Netflix -15.49 month 2026-04-07".
    func proposals() async throws -> [String] {
        let proposals = try await FindSchedulesUseCase(books: books, time: time).execute().get()
        return proposals.map(\.schedule).map { schedule in
            let recurrence = schedule.recurrence
            return "\(schedule.payee) \(schedule.amount.decimal) "
                + "\(recurrence.frequency.rawValue) \(recurrence.start)"
        }
    }

    func forecast(_ account: String? = "Bank", to lastDay: String) async throws -> Forecast {
        let getForecast = GetForecastUseCase(books: books, time: time)
        return try await getForecast.execute(account: account, through: day(lastDay)).get()
    }

    /// Adds rows to Bank, each written as "2026-03-01 -900 LANDLORD LTD".
    func addRows(_ rows: [String]) async throws {
        for row in rows {
            let parts = row.split(separator: " ", maxSplits: 2).map(String.init)
            try await add(parts[1], parts[2], on: parts[0])
        }
    }
}
