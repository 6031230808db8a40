import CorePresentation

/// What can be done with a register's rows. Details and splits are for the selected row, and the
/// rest is for all the marked ones.
enum RegisterRowsEvent: Sendable {
    case detailsTapped
    case splitTapped
    case categoriseTapped
    case tagTapped
    case clearTapped
    case deleteTapped
    case unpairTapped
    case unmatchTapped
    case writeConfirmed(RowsWrite)
    case writeFinished(RowsWrite, ConsentResult<Void>)
}

/// A change to some rows that needs no form, and is one undo step.
struct RowsWrite: Equatable, Sendable {
    enum Action: Equatable, Sendable {
        case setCleared(Bool)
        case delete
        case unpair
        case unmatch
    }

    let action: Action
    let ids: [Transaction.ID]
    /// What the user has agreed to so far.
    var consent: Consent = []
}

extension RegisterReducer {
    func reduceRows(_ state: inout RegisterState, _ event: RegisterRowsEvent) -> Effect {
        switch event {
        case .detailsTapped:
            guard let transaction = state.selectedTransaction else { return .none }
            return .route(.details(transaction))

        case .splitTapped:
            guard let transaction = state.selectedTransaction else { return .none }
            return .route(.split(transaction))

        case .categoriseTapped:
            let chosen = state.chosenTransactions
            return chosen.isEmpty ? .none : .route(.categorise(chosen))

        case .tagTapped:
            let chosen = state.chosenTransactions
            return chosen.isEmpty ? .none : .route(.tag(chosen))

        case .clearTapped:
            return commit(writeTogglingCleared(of: state.chosenTransactions))

        case .deleteTapped:
            return commit(RowsWrite(action: .delete, ids: state.chosenIDs))

        case .unpairTapped:
            return commit(RowsWrite(action: .unpair, ids: state.chosenIDs))

        case .unmatchTapped:
            return commit(RowsWrite(action: .unmatch, ids: state.chosenIDs))

        case .writeConfirmed(let write):
            return commit(write)

        case .writeFinished(let write, .success(.done(let change))):
            state.lines.apply(.marksCleared)
            return .merge(.notify(notice(for: write, change)), refresh(&state))

        case .writeFinished(var write, .success(.needsConsent(let question))):
            write.consent.insert(question.consent)
            return .confirm("\(question.message) Go ahead?", then: .rows(.writeConfirmed(write)))

        case .writeFinished(_, .failure(let error)):
            return .notify(Notice(error))
        }
    }

    /// If some rows are uncleared, only they change, so that reconciled ones stay locked.
    private func writeTogglingCleared(of rows: [Transaction]) -> RowsWrite {
        let uncleared = rows.filter { $0.status == .uncleared }
        guard uncleared.isEmpty else {
            return RowsWrite(action: .setCleared(true), ids: uncleared.map(\.id))
        }

        // A reconciled row goes back to being cleared, and a cleared one to being uncleared.
        let hasReconciled = rows.contains { $0.status == .reconciled }
        return RowsWrite(action: .setCleared(hasReconciled), ids: rows.map(\.id))
    }

    private func commit(_ write: RowsWrite) -> Effect {
        guard !write.ids.isEmpty else { return .none }
        return .commit { .rows(.writeFinished(write, await perform(write))) }
    }

    private func perform(_ write: RowsWrite) async -> ConsentResult<Void> {
        switch write.action {
        case .setCleared(let isCleared):
            await clearTransactions.execute(write.ids, isCleared: isCleared, consent: write.consent)
        case .delete:
            await deleteTransactions.execute(write.ids, consent: write.consent).withoutValue()
        case .unpair:
            await unpairTransfers.execute(write.ids, consent: write.consent).withoutValue()
        case .unmatch:
            await unmatchEntries.execute(write.ids, consent: write.consent).withoutValue()
        }
    }

    private func notice(for write: RowsWrite, _ change: Change<Void>) -> Notice {
        switch write.action {
        case .setCleared:
            // One row shows its new status plainly enough.
            Notice(write.ids.count == 1 ? "" : change.sentence)
        case .delete:
            Notice(change.sentenceOfferingUndo)
        case .unpair, .unmatch:
            Notice(change.sentence)
        }
    }
}
