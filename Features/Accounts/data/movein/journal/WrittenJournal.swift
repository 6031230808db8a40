import CoreDomain

/// The entries of an hledger or ledger journal, and what its directives have declared.
struct WrittenJournal {
    /// A heading and its postings.
    struct Entry {
        let place: MoveInNote.Place
        let date: CalendarDay
        var isCleared = false
        var payee = ""
        /// What follows the payee's `|`, and the code.
        var notes: [String] = []
        /// Those of the heading and of every posting.
        var comments: [String] = []
        var postings: [Posting] = []
        /// The account that ledger's `bucket` has set, which balances an entry of one posting.
        var bucket: String?
        /// Whether one of its lines could not be read, which leaves out all of it.
        var isUnreadable = false
    }

    /// One line of an entry: `* assets:bank  10 EUR @ $1.10 = 250 EUR`.
    struct Posting {
        enum Kind {
            case real
            /// `[account]` must add up with the entry's other postings of this kind.
            case balancedVirtual
            /// `(account)` is left out of every sum.
            case virtual
        }

        let place: MoveInNote.Place
        var account: String
        var kind = Kind.real
        /// The posting's own status and day, where it has them.
        var isCleared: Bool?
        var date: CalendarDay?
        var amount: JournalAmount?
        var cost: JournalAmount?
        /// Whether the cost is for the whole amount (`@@`) or for each unit (`@`).
        var isCostTotal = false
        /// The account's balance afterwards. Without an amount, it gives the amount.
        var balance: JournalAmount?
    }

    var entries: [Entry] = []
    var declaredTypes: [String: JournalAccountType] = [:]
    /// The marks that `commodity` and `D` lines show, by commodity.
    var declaredMarks: [String: DecimalMark] = [:]
    var notes: [MoveInNote] = []
}
