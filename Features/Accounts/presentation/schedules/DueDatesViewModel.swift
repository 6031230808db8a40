import CoreDomain
import CorePresentation

/// What the list of one schedule's dates shows.
struct DueDatesViewState {
    let payee: String
    let details: [Detail]
    let rows: Rows<DueDateRow>
}

/// Words the state of the list of one schedule's dates.
struct DueDatesViewModel: ViewModel {
    let store: Store<DueDatesReducer>

    var viewState: DueDatesViewState {
        let schedule = store.state.schedule
        return DueDatesViewState(
            payee: schedule.payee,
            details: schedule.particulars.map { label, value in Detail(label, value) },
            rows: store.state.dates.rows(DueDateRow.init)
        )
    }
}

extension Picker<Transaction.ID> {
    /// Asks which transaction settles a date.
    static func settlingRow(among rows: [Transaction], due: CalendarDay) -> Self {
        Picker(
            "Settle",
            question: "Which transaction pays what was due on \(due)?",
            choices: rows.map { row in
                Choice(row.payee, detail: row.particulars, answer: row.id)
            }
        )
    }
}
