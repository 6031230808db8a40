import CoreDomain

extension MoveInNote {
    /// Such as "Line 12: Left out: an investment."
    var sentence: String { place.text.isEmpty ? text : "\(place.text): \(text)" }

    var text: String { isLeftOut ? "Left out: \(subject.text)." : subject.text }
}

extension MoveInNote.Place {
    var text: String {
        guard let line else { return file ?? "" }
        return file.map { "\($0), line \(line)" } ?? "Line \(line)"
    }
}

extension MoveInNote.Subject {
    /// A phrase for what is left out, and a sentence for anything else.
    fileprivate var text: String {
        switch self {
        case .unreadableDate(let text):
            "a transaction whose date, '\(text.excerpt)', cannot be read"
        case .unreadableAmount(""):
            "a transaction that has no amount"
        case .unreadableAmount(let text):
            "a transaction whose amount, '\(text.excerpt)', cannot be read"
        case .unreadableLine(let text):
            "'\(text.excerpt)' and what belongs to it, which cannot be read"
        case .missingAccount:
            "a transaction that names no account"
        case .accountWithoutTransactions(let name):
            "the account \(name.excerpt), which has no transactions that can move in"
        case .investment:
            "an investment"
        case .commodity(let name):
            "an amount of \(name.excerpt), which is not a currency"
        case .rule:
            "a periodic, automated or memorised transaction"
        case .price:
            "a market price"
        case .virtualPosting(let account):
            "a virtual posting to \(account.excerpt)"
        case .unbalanced:
            "an entry that does not add up to zero"
        case .touchesNoAccount:
            "an entry that changes no asset or liability"
        case .otherFile:
            "a file that is not the register"
        case .alreadyInBooks(let id):
            "a transaction that is taken to be number \(id), of the same amount and a near day"
        case .splitDoesNotAddUp:
            "The split does not add up, so the rest has no category."
        case .otherSideMissing(let account):
            "The transfer has no other side in \(account.excerpt), so it has no category."
        case .otherSideAdded(let account):
            "The transfer had no other side, so one is added to \(account.excerpt)."
        case .transferLosesCategory(let category):
            "A transfer has no category, so this one does not count towards \(category.excerpt)."
        case .currencyGuessed(let currency, let symbol):
            "'\(symbol)' is taken to be \(currency.code). If it is not, name the file's currency."
        case .assertionFails(let account):
            "The balance that is asserted for \(account.excerpt) does not hold."
        case .unknownAccountType(let name):
            """
            '\(name.excerpt)' is read as categories. If it holds money, add \
            `account \(name.excerpt)  ; type: A` to the journal.
            """
        case .accountRenamed(let name, let newName):
            "The account '\(name.excerpt)' is called '\(newName)'."
        case .openingBalanceKept(let account, let opening):
            "\(account) keeps its own opening balance. The file's is \(opening)."
        case .noOpeningBalances:
            "The file has no opening balances. Edit each account to give it one."
        case .warning(let warning):
            warning.text
        }
    }
}
