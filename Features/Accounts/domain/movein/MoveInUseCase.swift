/// Adds what is new in another program's books, as one undo step.
struct MoveInUseCase: Sendable {
    let books: Books

    func execute(
        _ foreign: ForeignBooks,
        isDryRun: Bool
    ) async -> Result<MoveInOutcome, AccountsError> {
        let plan = MoveInPlan(foreign)

        return await books.change(\.accountMover, \.extrasMover) { accountMover, extrasMover in
            var outcome = MoveInOutcome(source: foreign.source, isDryRun: isDryRun)
            outcome.notes = plan.notes

            let newIDs = try accountMover.move(plan, recordingIn: &outcome)
            try extrasMover.move(foreign.extras, newIDs: newIDs, recordingIn: &outcome)
            return outcome
        }
    }
}
