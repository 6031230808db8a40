import CoreDomain
import CorePresentation

extension AccountsError: Explained {
    /// The cause and then the remedy.
    var message: String {
        switch self {
        // Text that cannot be read
        case .invalidName:
            "That cannot be a name. Use 1 to \(Name.longest) ordinary characters."
        case .reservedCategory(let name):
            "'\(name)' stands for having no category. Give none, or another name."
        case .invalidAmount(let text):
            "'\(text)' is not an amount. "
                + "Write 1234.50, or -1234.50 for money out, in the account's currency."
        case .invalidDate(let text):
            "'\(text)' is not a date. Write YYYY-MM-DD, today or yesterday."
        case .invalidMonth(let text):
            "'\(text)' is not a month. Write YYYY-MM."
        case .tooManyDecimals(let text, let currency):
            "'\(text)' has too many decimals: \(currency.code) has \(currency.decimals). "
                + "Write the exact amount."
        case .tooLarge:
            "That is more than the books can add up exactly. Check the amount."
        case .notPositive:
            "The amount must be more than zero. Write it without a sign."
        case .missingPayee:
            "The payee is empty. Say who was paid, or who paid."
        case .missingRuleText:
            "The rule has no text. Give a part of the payee's name."
        case .unknownCurrency(let text):
            "'\(text)' is not a currency. Give its ISO code, such as USD, EUR or JPY."
        case .searchTooLong:
            "The search is too long. Use \(TransactionFilter.longestSearch) characters or fewer."
        case .report(let problem):
            problem.message

        // Things that are missing, or in the wrong state
        case .unknownAccount(let name, let nearest?):
            "No account is called '\(name)'. Did you mean '\(nearest)'?"
        case .unknownAccount(let name, nil):
            "No account is called '\(name)'. \(Command.mention("open")) opens one."
        case .nameTaken(let name):
            "There is already an account called '\(name)'. Choose another name."
        case .accountClosed(let name):
            "'\(name)' is closed. Reopen it to change it."
        case .accountOpen(let name):
            "'\(name)' is not closed, so there is nothing to reopen."
        case .unknownTransaction(let id):
            "There is no transaction \(id). \(Command.mention("transactions")) shows the ids."
        case .unknownCategory(let name, let nearest?):
            "No category is called '\(name)'. Did you mean '\(nearest)'?"
        case .unknownCategory(let name, nil):
            "No category is called '\(name)'. Check the spelling."
        case .tag(let problem):
            problem.message
        case .unknownRule(let text):
            "There is no rule '\(text)'. \(Command.mention("rule list")) shows the rules."
        case .unknownBudget(let name):
            "There is no budget for '\(name)'. \(Command.mention("budget list")) shows them."
        case .removedElsewhere:
            "This was removed elsewhere while you were editing it, so nothing was saved. "
                + "Go back, and add it again if you need it."
        case .budget(let problem):
            problem.message
        case .rates(let problem):
            problem.message

        // Transfers
        case .sameAccount:
            "Both sides of the transfer are in one account. Choose two different accounts."
        case .otherCurrency(let name):
            "'\(name)' is in another currency. Delete the transaction and add it there."
        case .receivedMissing(let currency):
            "The currencies differ. Give the amount received in \(currency.code)."
        case .receivedDiffers:
            "In one currency, what is sent is what is received. Add any fee as its own transaction."
        case .isTransfer:
            "A transfer has no category. Delete it and add an ordinary transaction instead."
        case .notPaired(let id):
            "#\(id) is not a transfer, so there is nothing to unpair. Choose one side of a transfer."

        // Splits
        case .isSplit:
            "The parts of the split would no longer add up. "
                + "Give it one category too, then split it again."
        case .tooFewParts:
            "A split needs two parts or more. For one category, edit the transaction."
        case .partsDoNotAddUp(let parts, let total):
            "The parts come to \(parts), and the transaction to \(total). "
                + "Mend them; one may leave its amount empty."
        case .nothingLeft(let category):
            "Nothing is left for '\(category)'. Lessen the other parts, or leave it out."
        case .severalRests:
            "Only one part can get the rest. Give the others their amounts."

        // Banks and the outside world
        case .unbalanced(let difference, let culprits):
            "The statement differs from the cleared balance by \(difference).\n"
                + culprits.advice.joined(separator: "\n")
        case .notMatched(let id):
            "#\(id) is not matched to a bank's row. "
                + "\(Command.mention("matches")) lists those that are."
        case .noLookalike(let id):
            "No row looks like #\(id), so nothing was added. "
                + "Leave out the answer about lookalikes, to be asked again."
        case .statement(let problem):
            problem.message
        case .inFile(let name, let problem):
            "\(name): \(problem.message)"
        case .emptyFolder(let name):
            "The folder \(name) has no files. Name one that holds statements."
        case .schedule(let problem):
            problem.message
        case .moveIn(let problem):
            problem.message
        case .review(let problem):
            problem.message
        case .bank(let problem):
            problem.message
        case .fault(let fault):
            fault.message
        }
    }
}
