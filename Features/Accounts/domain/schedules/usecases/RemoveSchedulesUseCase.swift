import CoreDomain

/// Removes schedules, in one undo step. The transactions that settled them stay.
struct RemoveSchedulesUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    func execute(_ idsOrPayees: [String]) async -> ChangeResult<[ScheduleStatus]> {
        await books.change(\.schedules, \.transactions) { schedules, transactions in
            let lookup = try ScheduleLookup(schedules, transactions, today: time.today)
            let chosen = try lookup.statuses(of: idsOrPayees)
            for status in chosen {
                try schedules.delete(status.schedule)
            }
            return Change(chosen, .schedule(.removed(chosen.map(\.schedule))))
        }
    }
}
