import CorePresentation

/// A proposed schedule as a line of a list.
struct ProposalRow {
    let payee: String
    let amount: String
    let every: String
    let next: String
    let account: String
    let category: String
    let isIncome: Bool
    /// The transactions that show the pattern, the latest first.
    let evidence: [TransactionRow]

    var copyText: String { [next, payee, amount, every, account, category].tabSeparated }

    init(_ proposal: ScheduleProposal) {
        let schedule = proposal.schedule
        payee = schedule.payee
        amount = schedule.amountText
        every = schedule.recurrence.frequency.period
        next = schedule.recurrence.start.description
        account = schedule.account.name
        category = schedule.categoryText
        isIncome = schedule.amount.minorUnits > 0
        evidence = proposal.rows.reversed().map { TransactionRow(of: $0) }
    }
}

/// Words the state of the list of proposed schedules.
struct ProposalsViewModel: ViewModel {
    let store: Store<ProposalsReducer>

    var viewState: Rows<ProposalRow> {
        store.state.proposals.rows(ProposalRow.init)
    }
}
