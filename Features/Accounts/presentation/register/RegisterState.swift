import CoreDomain
import CorePresentation

/// All that a register knows.
struct RegisterState: Equatable {
    var filter: FilterDraft
    var search = SearchState()
    var lines = ListState<RegisterLine>()
    /// The account for the heading. A register of all accounts has none.
    var snapshot: AccountSnapshot?
    /// The accounts that the register's forms offer.
    var openAccountNames: [String] = []
    var isAskingBank = false
    /// A transaction that was just added, and is selected as soon as it has loaded.
    var pendingSelection: Transaction.ID?
    /// It is set while a row is edited in place.
    var editor: RowEditor?

    var selectedTransaction: Transaction? { lines.selected?.transaction }

    /// The marked transactions, or else the selected one.
    var chosenTransactions: [Transaction] { lines.chosen.map(\.transaction) }
    var chosenIDs: [Transaction.ID] { lines.chosen.map(\.id) }

    /// In a register of all accounts, this is the account of the selected row.
    var accountName: String? { filter.account ?? selectedTransaction?.accountName }

    /// The filter together with the search.
    var query: FilterDraft {
        var query = filter
        query.search = search.query
        return query
    }

    mutating func receive(_ page: Result<Page<RegisterLine>, AccountsError>) {
        var newLines = lines
        newLines.receive(page: page)
        if let id = pendingSelection.take() {
            newLines.select(id)
        }

        // What is being typed shows in its row. If another process has removed that row, the old
        // lines stay until the editor closes, which loads them again.
        if let editor, !newLines.items.contains(where: editor.isEditing) {
            return
        }
        lines = newLines
    }
}
