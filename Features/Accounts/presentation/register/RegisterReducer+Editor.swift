import CoreDomain
import CorePresentation

/// What can happen when a row is edited in place.
enum RowEditorEvent: Sendable {
    case editTapped
    case typed(TextEdit)
    /// Takes the completion if there is one, and otherwise moves to the next field.
    case nextTapped
    case previousTapped
    case saveTapped
    case cancelTapped
    case saveConfirmed(RowEdit)

    case suggestionsLoaded(Result<Suggestions, AccountsError>)
    case saveFinished(RowEdit.Outcome)
}

extension RegisterReducer {
    static let suggestionsLoad = LoadID()

    func reduceEditor(_ state: inout RegisterState, _ event: RowEditorEvent) -> Effect {
        switch event {
        case .saveFinished(let outcome):
            state.editor?.isSaving = false
            return finishSaving(outcome, &state)

        // As in a form, nothing can be typed while a save is under way.
        case _ where state.editor?.isSaving == true:
            return .none

        case .editTapped:
            guard let transaction = state.selectedTransaction else { return .none }
            state.editor = RowEditor(transaction)
            return .load(Self.suggestionsLoad) {
                .editor(.suggestionsLoaded(await getSuggestions.execute()))
            }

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
            return saveWhatWasTyped(&state)

        case .saveConfirmed(let edit):
            return save(edit, &state)

        case .cancelTapped:
            return closeEditor(&state)

        case .suggestionsLoaded(.success(let suggestions)):
            state.editor?.suggestions = suggestions
            return .none

        case .suggestionsLoaded(.failure(let error)):
            return .notify(Notice(error))
        }
    }

    private func saveWhatWasTyped(_ state: inout RegisterState) -> Effect {
        guard let editor = state.editor else { return .none }

        switch editor.draft(today: time.today) {
        case .success(let draft):
            return save(RowEdit(draft: draft, seen: editor.transaction), &state)
        case .failure(let error):
            return .notify(Notice(error))
        }
    }

    private func save(_ edit: RowEdit, _ state: inout RegisterState) -> Effect {
        state.editor?.isSaving = true
        return .commit { .editor(.saveFinished(await edit.save(with: editTransaction))) }
    }

    /// After a question or a failure, the editor keeps what was typed. The user may be quitting
    /// by then, so the message quotes it too.
    private func finishSaving(_ outcome: RowEdit.Outcome, _ state: inout RegisterState) -> Effect {
        let typed = state.editor?.quotedChanges

        switch outcome {
        case .saved(let change):
            state.editor = nil
            return .merge(.notify(Notice(change.sentence)), refresh(&state))

        case .needsYes(let question, let retry):
            return .merge(
                .confirm("\(question) Go ahead?", then: .editor(.saveConfirmed(retry))),
                .notifyIfUnseen(Notice(Refusal(question, typed: typed)))
            )

        case .failed(.fault(let fault)):
            let remedy = Refusal(fault.remedy, typed: typed).message
            return .notify(Notice(Fault(fault.cause, remedy: remedy)))

        case .failed(let error):
            return .notify(Notice(Refusal(error.message, typed: typed)))
        }
    }

    private func closeEditor(_ state: inout RegisterState) -> Effect {
        let typed = state.editor.take()?.quotedChanges
        let notice = Notice(typed.map { "Left without saving \($0)." } ?? "")
        return .merge(.notify(notice), refresh(&state))
    }
}

/// Says why an edit was not saved, and what the user had typed.
private struct Refusal: Explained {
    let message: String

    init(_ reason: String, typed: String?) {
        message = typed.map { "\(reason) You had typed: \($0)." } ?? reason
    }
}
