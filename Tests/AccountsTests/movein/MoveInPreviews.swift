import CorePresentation
import TestSupport
import Testing

@testable import Accounts

extension AccountsPreviews {
    @Test func moveIn() throws {
        let account = MoveInOutcome.AccountOutcome(
            name: "Checking",
            kind: .checking,
            isNew: true,
            added: 412,
            duplicates: 0,
            balance: dollars(806_277)
        )
        let note = MoveInNote(place: MoveInNote.Place(line: 48), subject: .investment)
        let full = MoveInViewState(
            heading: "Would move in from a QIF file: 1 new account, 412 transactions.",
            accounts: .sample([MovedAccountRow(account)]),
            notes: .sample([MoveInNoteRow(note)]),
            notesSummary: "There is 1 note, 1 on what is left out.",
            canMoveIn: true
        )
        var notes = full
        notes.showsNotes = true
        let failed = MoveInViewState(heading: "", accounts: .failed(), notes: .failed())

        try Preview.check(
            "move-in",
            [
                Preview("full", MoveInView(state: full)),
                Preview("notes", MoveInView(state: notes)),
                Preview("failed", MoveInView(state: failed)),
            ]
        )
    }
}
