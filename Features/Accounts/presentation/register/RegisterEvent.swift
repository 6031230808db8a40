import CoreDomain
import CorePresentation

/// What can happen in a register.
enum RegisterEvent: Sendable {
    case selectionMoved(Move)
    case searched(SearchEvent)
    case filterTapped
    case clearFilterTapped
    case accountActionTapped(RegisterAccountAction)
    case rowActionTapped(RegisterRowAction)
    case editor(RowEditorEvent)
    case undo(UndoEvent)
    case writeConfirmed(TransactionWrite)

    // Replies from forms
    case transactionAdded(Transaction.ID)
    case filterChosen(FilterDraft)

    // Answers from effects
    case accountLoaded(Result<AccountSnapshot, AccountsError>)
    case linesLoaded(Result<Page<RegisterLine>, AccountsError>)
    case bankRefreshFinished(Result<AccountSnapshot, AccountsError>)
    case writeFinished(TransactionWrite, TransactionWriter.Outcome)
    case undoFinished(Notice)
}

/// What can be done with a register's account. In a register of all accounts, that is the
/// account of the selected row.
enum RegisterAccountAction: Sendable {
    case addTransaction
    case importStatement
    case transfer
    case reconcile
    case refreshFromBank
}

/// What can be done with the selected row of a register.
enum RegisterRowAction: Sendable {
    case editInPlace
    case showDetails
    case split
    case toggleCleared
    case delete
}

/// What can happen while a row is edited in place.
enum RowEditorEvent: Sendable {
    case typed(TextEdit)
    /// Takes the completion if there is one, and otherwise moves to the next field.
    case nextTapped
    case previousTapped
    case saveTapped
    case cancelTapped
    case suggestionsLoaded(Result<Suggestions, AccountsError>)
}
