import CoreDomain
import CorePresentation

/// What can happen in a register.
enum RegisterEvent: Sendable {
    case list(ListEvent)
    case searched(SearchEvent)
    case filterTapped
    case clearFilterTapped
    case accountActionTapped(RegisterAccountAction)
    case rows(RegisterRowsEvent)
    case editor(RowEditorEvent)
    case bank(RegisterBankEvent)

    // Replies from forms
    case transactionAdded(Transaction.ID)
    case filterChosen(FilterDraft)

    // Answers from effects
    case accountLoaded(Result<AccountSnapshot, AccountsError>)
    case accountNamesLoaded(Result<[String], AccountsError>)
    case linesLoaded(Result<Page<RegisterLine>, AccountsError>)
}

/// The forms that open on a register's account.
enum RegisterAccountAction: Sendable {
    case addTransaction
    case importStatement
    case transfer
    case reconcile
}
