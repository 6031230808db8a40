/// Something in a file that was left out, or that did not move in just as it was written.
struct MoveInNote: Equatable, Sendable {
    /// Where it is in the file.
    struct Place: Equatable, Sendable {
        var line: Int?
        /// Set for another file than the one that was named, such as one that a journal includes.
        var file: String?
    }

    /// What there is to say.
    enum Subject: Equatable, Sendable {
        // MARK: Left out

        case unreadableDate(String)
        case unreadableAmount(String)
        case unreadableLine(String)
        case missingAccount
        case accountWithoutTransactions(String)
        case investment
        /// An amount of something that is not a currency, such as shares.
        case commodity(String)
        /// A periodic, automated or memorised transaction.
        case rule
        case price
        case virtualPosting(String)
        case unbalanced
        /// It moves money between categories only.
        case touchesNoAccount
        /// Another file of a download, such as the monthly plan.
        case otherFile
        /// The account has a transaction that was not moved in, with this amount on a near day.
        case alreadyInBooks(Transaction.ID)

        // MARK: Moved in

        /// Some of the amount belongs to no part of the split, and is left without a category.
        case splitDoesNotAddUp
        case otherSideMissing(account: String)
        case otherSideAdded(account: String)
        case transferLosesCategory(String)
        /// Several currencies are written with this symbol.
        case currencyGuessed(Currency, symbol: String)
        case assertionFails(account: String)
        case unknownAccountType(String)
        case accountRenamed(String, to: String)
        /// The account was in use already, with another opening balance than this one.
        case openingBalanceKept(account: String, insteadOf: Money)
        case noOpeningBalances
        case warning(ImportWarning)
    }

    let place: Place
    let subject: Subject

    var isLeftOut: Bool {
        switch subject {
        case .splitDoesNotAddUp, .otherSideMissing, .otherSideAdded, .assertionFails,
            .unknownAccountType, .accountRenamed, .openingBalanceKept, .noOpeningBalances, .warning,
            .transferLosesCategory, .currencyGuessed:
            false
        default:
            true
        }
    }
}
