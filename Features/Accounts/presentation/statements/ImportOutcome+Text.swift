import CorePresentation

extension ImportOutcome: JSONConvertible {
    /// `3 new (-12.00 USD), 2 already there, 1 matched`.
    var counts: String {
        let others = [(duplicates, "already there"), (matched, "matched with your entries")].filter
        { $0.0 > 0 }
        return
            ([imported == 0 ? "nothing new" : "\(imported.grouped) new (\(total))"]
            + others.map { "\($0.grouped) \($1)" })
            .joined(separator: ", ")
    }

    var json: JSON {
        [
            "account": accountName, "imported": imported, "duplicates": duplicates,
            "matched": matched,
            "skipped": skipped, "warnings": warnings.map(\.text),
            "likely_transfers": likelyTransfers,
        ]
    }

    /// Shows the rows of a dry run, since they are not in the books to be looked at.
    func report(isDryRun: Bool) -> Report {
        let rows =
            isDryRun
            ? preview.prefix(20).map {
                ["\($0.date)", $0.payee, $0.category ?? "", $0.amount.grouped]
            } : []
        let notable = skipped.filter { $0.reason != .header }
        let lines =
            [
                TextTable("Date", "Payee", "Category", .right("Amount")).text(rows),
                isDryRun && imported > rows.count
                    ? "and \((imported - rows.count).grouped) more" : "",
                "\(isDryRun ? "Would import" : "Imported") into \(accountName): \(counts).",
            ] + notable.prefix(10).map { "Skipped line \($0.line): \($0.reason.text)." } + [
                notable.count > 10
                    ? "Skipped \((notable.count - 10).grouped) more, which --json lists." : "",
                likelyTransfers > 0 ? "\(transfersText) `satchel accounts pair` lists them." : "",
            ]
        let dropped = skipped.count(where: \.isUnreadable)
        return Report(
            lines.filter { !$0.isEmpty }.joined(separator: "\n"),
            json: json,
            warnings: warnings.prefix(20).map(\.text)
                + (dropped > 0 ? ["Left out \(dropped.counting("unreadable line"))."] : [])
        )
    }

    var transfersText: String {
        "Found \(likelyTransfers.counting("likely transfer")) between your accounts."
    }
}

extension ImportWarning {
    var text: String {
        switch self {
        case .runningBalanceBreaks(let count, let line):
            "The file's balance does not follow from its rows in \(count.counting("place")), first on line \(line). Rows may be missing or extra."
        case .mayBePending(let line):
            "Line \(line) has no balance yet, so it may be pending. If it posts in other words, delete one of the two."
        case .closingBalanceDiffers(let gap):
            "The file's closing balance is \(gap) away from what its rows come to. Rows may be missing."
        case .booksDiffer(let bank, let books):
            "The bank has \(bank.amount) on \(bank.date), but the books have \(books). Check the opening balance, and for missing rows."
        case .allMoneyIn:
            "Every row is money in. If that is wrong, undo, and import with --invert or --money-out."
        case .garbled: "The payees look garbled. Undo, save the file as UTF-8 and import it again."
        case .readAsRefund(let line):
            "Line \(line) is negative among the money out, and is read as a refund."
        case .splitsDropped(let line):
            "The splits on line \(line) do not add up to its amount, so it is not split."
        case .spreadsheetNumber(let written, let read):
            "A spreadsheet has rewritten the file: \(written) is read as \(read). Check that against the bank's own."
        case .reworded(let count):
            "\(count.counting("new row has", plural: "new rows have")) the date and amount of a row imported before. Check for doubles."
        case .remembered(let answer): "\(answer.label), as you answered before."
        }
    }
}
