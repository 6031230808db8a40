import CoreDomain
import CorePresentation

/// The changes that are made without leaving the register.
extension RegisterReducer {
    func reduceEditor(
        _ state: inout State,
        _ event: RowEditorEvent
    ) -> Effect<RegisterEvent, Route> {
        // As in a form, nothing can be typed while a save is under way.
        guard let editor = state.editor, !editor.isSaving else { return .none }

        switch event {
        case .typed(let edit):
            state.editor?.apply(edit)
            return .none

        case .nextTapped:
            state.editor?.completeOrFocusNext()
            return .none

        case .previousTapped:
            state.editor?.focusPrevious()
            return .none

        case .saveTapped:
            return save(editor, &state)

        case .cancelTapped:
            state.editor = nil
            return refresh(&state)

        case .suggestionsLoaded(.success(let suggestions)):
            state.editor?.suggestions = suggestions
            return .none

        case .suggestionsLoaded(.failure(let error)):
            return .notify(Notice(error))
        }
    }

    func commit(_ write: TransactionWrite, _ state: inout State) -> Effect<RegisterEvent, Route> {
        if case .edit = write.action {
            state.editor?.isSaving = true
        }
        return .commit { .writeFinished(write, await writer.perform(write)) }
    }

    /// Only a saved edit closes the editor. After a question or a failure, it keeps what was typed.
    func finish(
        _ write: TransactionWrite,
        with outcome: TransactionWriter.Outcome,
        _ state: inout State
    ) -> Effect<RegisterEvent, Route> {
        if case .edit = write.action {
            state.editor?.isSaving = false
        }

        switch outcome {
        case .done(let change):
            if case .edit = write.action {
                state.editor = nil
            }
            return .merge(.notify(notice(for: write.action, change)), refresh(&state))

        case .needsConsent(let question, let retry):
            return ask(question.message, before: retry)

        case .conflict(let conflict, let retry):
            return ask(conflict.message, before: retry)

        case .failed(let error):
            return .notify(Notice(error))
        }
    }

    private func save(_ editor: RowEditor, _ state: inout State) -> Effect<RegisterEvent, Route> {
        switch editor.draft(today: time.today) {
        case .success(let draft):
            commit(TransactionWrite(action: .edit(draft), seen: editor.transaction), &state)
        case .failure(let error):
            .notify(Notice(error))
        }
    }

    /// A user who has left the screen cannot be asked, and is told that nothing was saved.
    private func ask(
        _ question: String,
        before retry: TransactionWrite
    ) -> Effect<RegisterEvent, Route> {
        let unsaved = Fault(
            "\(retry.seen.label) was not changed. \(question)",
            remedy: "Do it again to go ahead."
        )
        return .merge(
            .confirm("\(question) Go ahead?", then: .writeConfirmed(retry)),
            .notifyIfUnseen(Notice(unsaved))
        )
    }

    private func notice(
        for action: TransactionWrite.Action,
        _ change: Change<Transaction>
    ) -> Notice {
        switch action {
        case .toggleCleared:
            // The row's mark shows it already.
            Notice("")
        case .delete:
            Notice("\(change.sentence) \(ScreenUndo.reminder)")
        case .edit:
            Notice(change.sentence)
        }
    }
}
