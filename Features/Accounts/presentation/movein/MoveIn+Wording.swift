import CoreDomain
import CorePresentation

extension ForeignBooks.Source {
    /// As in "Moved in from YNAB".
    var name: String {
        switch self {
        case .ynab: "YNAB"
        case .actual: "Actual"
        case .mint: "Mint"
        case .qif: "a QIF file"
        case .journal: "a journal"
        case .json: "an export"
        }
    }
}

extension MoveInProblem {
    var message: String {
        switch self {
        case .unknownFormat:
            """
            The file is not books that can move in. Give the CSV export of YNAB, Actual or Mint, \
            a QIF file, an hledger or ledger journal, or \(AppName.title)'s own JSON. For a bank's \
            statement, use \(Command.mention("import")).
            """
        case .nothingToMove(let note?):
            "Nothing in the file can move in. \(note.sentence) Mend that, or export it again."
        case .nothingToMove(nil):
            "The file has no accounts with transactions. Export the books again."
        case .damagedExport:
            """
            The JSON is not a whole export of \(AppName.title). Make one with \
            \(Command.mention("export --format json")).
            """
        case .otherCurrency(let account, let found):
            """
            \(account.name) is kept in \(account.currency.code), but the file has it in \
            \(found.code). Rename that account first, or name the file's currency.
            """
        case .tooManyIncludes(let limit):
            """
            The journal includes itself, or more than \(limit.grouped) files. Check its include \
            lines.
            """
        }
    }
}

extension MoveInOutcome {
    /// Such as "Would move in from YNAB: 2 new accounts, 6 transactions, 1 transfer."
    var sentence: String {
        let known = duplicates > 0 ? " \(duplicates.grouped) were in the books already." : ""
        guard changesBooks else { return "Nothing is new from \(source.name).\(known)" }

        let counts = [
            newAccounts > 0 ? newAccounts.counting("new account") : nil,
            added.counting("transaction"),
            transfers > 0 ? transfers.counting("transfer") : nil,
            rules > 0 ? rules.counting("rule") : nil,
            budgets > 0 ? budgets.counting("budget") : nil,
            rates > 0 ? rates.counting("exchange rate") : nil,
            schedules > 0 ? schedules.counting("schedule") : nil,
        ]
        let verb = isDryRun ? "Would move" : "Moved"
        let list = counts.compactMap(\.self).joined(separator: ", ")
        return "\(verb) in from \(source.name): \(list).\(known)"
    }

    /// The notes in the order of the file, after those that are about all of it.
    var sortedNotes: [MoveInNote] {
        notes.sorted { first, second in
            let firstFile = first.place.file ?? ""
            let secondFile = second.place.file ?? ""
            guard firstFile == secondFile else { return firstFile < secondFile }
            return first.place.line ?? 0 < second.place.line ?? 0
        }
    }
}
