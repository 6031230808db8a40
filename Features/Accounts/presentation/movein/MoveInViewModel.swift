import CorePresentation

/// An account that moves in, as one row of a list.
struct MovedAccountRow {
    let name: String
    let kind: String
    let added: String
    let balance: String

    init(_ account: MoveInOutcome.AccountOutcome) {
        name = account.name
        kind = account.isNew ? "new \(account.kind.rawValue)" : account.kind.rawValue
        added = account.added.grouped
        balance = account.balance.description
    }
}

/// A note as one row of a list.
struct MoveInNoteRow {
    let place: String
    let text: String

    init(_ note: MoveInNote) {
        place = note.place.text
        text = note.text
    }
}

/// What the screen that previews a move shows.
struct MoveInViewState {
    let heading: String
    let accounts: Rows<MovedAccountRow>
    let notes: Rows<MoveInNoteRow>
    /// Such as "There are 3 notes."
    var notesSummary: String?
    var showsNotes = false
    var canMoveIn = false
}

/// Words the preview of a move.
struct MoveInViewModel: ViewModel {
    let store: Store<MoveInReducer>

    var viewState: MoveInViewState {
        let state = store.state
        return MoveInViewState(
            heading: state.isMoving ? "Moving in…" : state.outcome?.sentence ?? "",
            accounts: state.accounts.rows(MovedAccountRow.init),
            notes: state.notes.rows { MoveInNoteRow($0.note) },
            notesSummary: summary(of: state.outcome?.notes ?? []),
            showsNotes: state.showsNotes,
            canMoveIn: state.canMoveIn
        )
    }

    private func summary(of notes: [MoveInNote]) -> String? {
        guard !notes.isEmpty else { return nil }

        let leftOut = notes.count(where: \.isLeftOut)
        let total = "There \(notes.count == 1 ? "is" : "are") \(notes.count.counting("note"))"
        return leftOut == 0 ? "\(total)." : "\(total), \(leftOut.grouped) on what is left out."
    }
}
