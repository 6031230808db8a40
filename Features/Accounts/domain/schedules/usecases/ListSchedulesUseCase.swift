import CoreDomain

/// Lists the schedules, with what is settled and what is due.
struct ListSchedulesUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    /// The one that is due first comes first, and those that are paused or have ended come last.
    func execute() async -> Result<[ScheduleStatus], AccountsError> {
        await books.read(\.schedules, \.transactions) { schedules, transactions in
            let statuses = try ScheduleLookup(schedules, transactions, today: time.today).statuses
            let dated = statuses.map { status in
                (status: status, next: status.schedule.isPaused ? nil : status.next)
            }
            let soonestFirst = dated.sorted { first, second in
                (first.next?.ordinal ?? .max) < (second.next?.ordinal ?? .max)
            }
            return soonestFirst.map(\.status)
        }
    }

    func execute(_ idOrPayee: String) async -> Result<ScheduleStatus, AccountsError> {
        await books.read(\.schedules, \.transactions) { schedules, transactions in
            try ScheduleLookup(schedules, transactions, today: time.today).status(of: idOrPayee)
        }
    }
}
