import CoreDomain
import CorePresentation

extension RegisterReducer {
    /// A change that is made without leaving the register, and that may need a yes.
    enum Write {
        case toggleCleared(Transaction)
        case delete(Transaction)
        /// The transaction is the row as the user last saw it.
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
        .commit { await perform(write, consent: consent) }
    }

    private func perform(_ write: Write, consent: Consent) async -> RegisterEvent {
        switch write {
        case .toggleCleared(let row):
            let result = await clear.execute(
                [row.id],
                isCleared: row.status != .cleared,
                consent: consent
            )
            return event(for: result, of: write, consent: consent) { _ in "" }
        case .delete(let row):
            let result = await delete.execute(row.id, consent: consent)
            return event(for: result, of: write, consent: consent) {
                "\($0.sentence) Press u to undo."
            }
        case .edit(let seen, let draft):
            return await save(draft, over: seen, consent: consent)
        }
    }

    /// A change made elsewhere to another cell is kept. One to a cell that was typed in needs a yes.
    private func save(_ draft: TransactionDraft, over seen: Transaction, consent: Consent) async
        -> RegisterEvent
    {
        switch await edit.execute(over: seen, draft, consent: consent) {
        case .success(.saved(let outcome)):
            return event(
                for: .success(outcome),
                of: .edit(seen, draft),
                consent: consent,
                notice: \.sentence
            )
        case .success(.changedElsewhere(let stored)):
            guard let conflict = draft.conflict(seen: seen, stored: stored) else {
                return await save(draft, over: stored, consent: consent)
            }
            return .asked(conflict, .edit(stored, draft), consent)
        case .failure(let error):
            return .refused(error)
        }
    }

    private func event<Value>(
        for result: ConsentResult<Value>,
        of write: Write,
        consent: Consent,
        notice: (Change<Value>) -> String
    ) -> RegisterEvent {
        switch result {
        case .success(.done(let change)):
            .finished(Notice(notice(change)))
        case .success(.needsConsent(let question)):
            .asked(question.message, write, consent.union(question.consent))
        case .failure(let error):
            .refused(error)
        }
    }
}

extension TransactionDraft {
    /// Names the cells that were both typed in and changed elsewhere, if there are any.
    fileprivate func conflict(seen: Transaction, stored: Transaction) -> String? {
        var changes: [String] = []
        if date != nil, stored.date != seen.date {
            changes.append("the date to \(stored.date)")
        }
        if payee != nil, stored.payee != seen.payee {
            changes.append("the payee to '\(stored.payee)'")
        }
        if category != nil, stored.category != seen.category || stored.splits != seen.splits {
            changes.append("the category to '\(TransactionRow(of: stored).category)'")
        }
        if amount != nil, stored.amount != seen.amount {
            changes.append("the amount to \(stored.amount)")
        }
        guard !changes.isEmpty else { return nil }
        return "An edit made elsewhere has set \(changes.joined(separator: " and ")). "
            + "Saving replaces that with what you typed."
    }
}
