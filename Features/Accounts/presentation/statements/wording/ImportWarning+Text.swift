import CorePresentation

extension ImportWarning {
    var text: String {
        switch self {
        case .runningBalanceBreaks(let count, let line):
            """
            The file's balance does not follow from its rows in \(count.counting("place")), first \
            on line \(line). Rows may be missing or extra.
            """
        case .mayBePending(let line):
            """
            Line \(line) has no balance yet, so it may be pending. If it posts in other words, \
            delete one of the two.
            """
        case .closingBalanceDiffers(let gap, line: nil):
            """
            The file's closing balance is \(gap) away from what its rows come to. Rows may be \
            missing.
            """
        case .closingBalanceDiffers(let gap, line: let line?):
            """
            The closing balance on line \(line) is \(gap) away from what the rows come to. Rows \
            may be missing.
            """
        case .booksDiffer(let bank, let books):
            """
            The bank has \(bank.amount) on \(bank.date), but the books have \(books). Check the \
            opening balance, and for missing rows.
            """
        case .allMoneyIn:
            """
            Every row is money in. If that is wrong, undo, and import with --invert or --money-out.
            """
        case .garbled:
            "The payees look garbled. Undo, save the file as UTF-8 and import it again."
        case .readAsRefund(let line):
            "Line \(line) is negative among the money out, and is read as a refund."
        case .splitsDropped(let line):
            "The splits on line \(line) do not add up to its amount, so it is not split."
        case .spreadsheetNumber(let written, let read):
            """
            A spreadsheet has rewritten the file: \(written) is read as \(read). Check that \
            against the bank's own.
            """
        case .reworded(let count):
            """
            \(count.counting("new row has", plural: "new rows have")) the date and amount of a row \
            imported before. Check for doubles.
            """
        case .manyAccounts(let count):
            """
            The file names \(count.grouped) accounts, so they are taken for other people's and \
            every row is read. If they are yours, undo, and import with --source-account.
            """
        case .categoriesShortened(let count, let limit):
            """
            \(count.counting("category's name is", plural: "categories' names are")) cut to \
            \(limit) characters.
            """
        case .yearAssumed(let written, let read):
            "The dates have no year. By the file's period, \(written) is read as \(read)."
        case .converted(let count):
            """
            \(count.counting("foreign amount is", plural: "foreign amounts are")) converted at the \
            file's own rate. Check that against the bank's balance.
            """
        case .remembered(let answer):
            "\(answer.label), as you answered before."
        }
    }
}
