import CoreDomain
import CorePresentation

extension RegisterReducer {
    /// A change that is made without leaving the register, and that may need a yes.
    enum Write {
        case toggleCleared(Transaction)
        case delete(Transaction)
        case edit(Transaction, TransactionDraft)
    }

    static let suggestions = LoadID()

    func reduce(_ state: inout State, editing event: RowEditEvent) -> Effect<RegisterEvent, Route> {
        switch event {
        case .begin:
            state.editor = state.lines.selected.map { RowEditor($0.transaction) }
            return .load(Self.suggestions) { .editing(.suggested(await suggest.execute())) }
        case .suggested(.success(let suggestions)): state.editor?.suggestions = suggestions
        case .suggested(.failure(let error)): return .notify(Notice(error))
        case .typed(let edit): state.editor?.apply(edit)
        case .next:
            if let text = state.editor?.completion {
                state.editor?.apply(.replace(text))
            } else {
                state.editor?.move(by: 1)
            }
        case .previous: state.editor?.move(by: -1)
        case .cancel: state.editor = nil
        case .save:
            guard let editor = state.editor else { break }
            switch editor.draft(today: time.today) {
            case .success(let draft): return commit(.edit(editor.row, draft), consent: [])
            case .failure(let error): return .notify(Notice(error))
            }
        }
        return .none
    }

    func commit(_ write: Write, consent: Consent) -> Effect<RegisterEvent, Route> {
        .commit {
            let outcome =
                switch write {
                case .toggleCleared(let row):
                    await clear.execute(
                        [row.id],
                        isCleared: row.status != .cleared,
                        consent: consent
                    ).map { _ in "" }
                case .delete(let row):
                    await delete.execute(row.id, consent: consent).map {
                        "\($0.sentence) Press u to undo."
                    }
                case .edit(let row, let draft):
                    await edit.execute(row.id, draft, consent: consent).map(\.sentence)
                }
            if case .failure(let error) = outcome { return .refused(write, consent, error) }
            return .finished(Notice(outcome, success: \.self))
        }
    }
}
