import CoreDomain

/// Proposes schedules for the bills, pay and transfers that recur in the books.
struct FindSchedulesUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    func execute() async -> Result<[ScheduleProposal], AccountsError> {
        await books.read(\.accounts, \.schedules, \.transactions) {
            accounts,
            schedules,
            transactions in
            try ScheduleProposer(transactions)
                .proposals(in: accounts.all(), besides: schedules.all(), today: time.today)
        }
    }
}
