/// What moving in did, or would do.
struct MoveInOutcome: Equatable, Sendable {
    /// What it did to one account.
    struct AccountOutcome: Equatable, Sendable, Identifiable {
        let name: String
        let kind: Account.Kind
        let isNew: Bool
        /// How many transactions were added.
        let added: Int
        /// How many of the file's records the account had already.
        let duplicates: Int
        /// The balance afterwards.
        let balance: Money

        var id: String { name }
    }

    let source: ForeignBooks.Source
    let isDryRun: Bool
    var accounts: [AccountOutcome] = []
    var transfers = 0
    var rules = 0
    var budgets = 0
    var rates = 0
    var schedules = 0
    var setsOpeningBalance = false
    var notes: [MoveInNote] = []

    var added: Int { accounts.reduce(0) { sum, account in sum + account.added } }
    var duplicates: Int { accounts.reduce(0) { sum, account in sum + account.duplicates } }
    var newAccounts: Int { accounts.count(where: \.isNew) }

    var changesBooks: Bool {
        setsOpeningBalance || added + newAccounts + rules + budgets + rates + schedules > 0
    }
}

extension MoveInOutcome: ChangeOutcome {
    var action: BooksAction { .movedIn(from: source, transactions: added) }

    /// A dry run does all the work, and has it rolled back.
    var completedAction: BooksAction? { changesBooks && !isDryRun ? action : nil }
}
