import CoreDomain

/// Turns proposals into schedules, in one undo step.
struct AcceptProposalsUseCase: Sendable {
    enum Choice: Equatable, Sendable {
        case all
        /// Each is a proposal's id, or the payee of one or more proposals.
        case some([String])
    }

    let books: Books
    let time: any TimeSource

    /// The proposals are found anew, so none is accepted twice or after the books have changed it.
    func execute(_ choice: Choice) async -> ChangeResult<[ScheduleStatus]> {
        await books.change(\.accounts, \.schedules, \.transactions) {
            accounts,
            schedules,
            transactions in
            let existing = try schedules.all()
            let proposals = try ScheduleProposer(transactions)
                .proposals(in: accounts.all(), besides: existing, today: time.today)
            let chosen = try chosen(choice, among: proposals)
            guard !chosen.isEmpty else { throw AccountsError.schedule(.nothingToAccept) }
            guard existing.count + chosen.count <= Schedule.most else {
                throw AccountsError.schedule(.tooMany)
            }

            let saved = try chosen.map { try schedules.save($0.schedule) }
            let lookup = try ScheduleLookup(schedules, transactions, today: time.today)
            let statuses = try saved.map { try lookup.status(of: $0) }
            return Change(statuses, .schedule(.added(saved)))
        }
    }

    private func chosen(
        _ choice: Choice,
        among proposals: [ScheduleProposal]
    ) throws -> [ScheduleProposal] {
        guard case .some(let idsOrPayees) = choice else { return proposals }

        var ids: Set<ScheduleProposal.ID> = []
        for text in idsOrPayees {
            let withID = proposals.filter { $0.id == Int(text) }
            let withPayee = proposals.filter { Name.isSame($0.schedule.payee, text) }
            let named = withID.isEmpty ? withPayee : withID
            guard !named.isEmpty else { throw AccountsError.schedule(.unknownProposal(text)) }
            ids.formUnion(named.map(\.id))
        }
        return proposals.filter { ids.contains($0.id) }
    }
}
