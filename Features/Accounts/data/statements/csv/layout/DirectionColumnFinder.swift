/// Finds the column that says whether each amount is money in or money out.
///
///     2026-03-01,Shop,5.00,Debit     known words
///     2026-03-01,Shop,5.00,Meno      unknown words, which the balance or the user must explain
struct DirectionColumnFinder {
    let sample: CSVSample
    let currency: Currency
    let roles: ColumnRoles

    func columnOfKnownWords() -> CSVColumn? {
        guard let amount = sample.column(at: roles[.amount]) else { return nil }
        return sample.columns(freeOf: roles).first { givesDirection($0, to: amount) }
    }

    /// The columns of two words, when the amounts have no direction and no balance bears them out.
    func columnsOfUnknownWords() -> [CSVColumn] {
        guard let amount = sample.column(at: roles[.amount]),
            !amount.hasNegatives,
            roles[.direction] == nil,
            amount.amounts.allSatisfy({ $0?.direction == nil }),
            !trial.runningBalance(reading: roles).holdsExactly
        else { return [] }

        return sample.columns(freeOf: roles).filter(mayHoldUnknownDirections)
    }

    /// The unknown word that makes every balance follow when it is taken as money out.
    func provenMoneyOutWord() -> String? {
        for column in columnsOfUnknownWords() {
            let reading = roles.setting(.direction, to: column.index)
            for word in column.cells.distinct {
                if trial.runningBalance(reading: reading, moneyOutWord: word).holdsExactly {
                    return word
                }
            }
        }
        return nil
    }

    /// Of the columns that have the word, the one with the fewest other words.
    func column(holding word: String) -> CSVColumn? {
        let candidates = sample.columns.filter { column in
            let isAvailable = !roles.uses(column) || column.index == roles[.direction]
            return isAvailable && column.cells.contains { $0.lowercased() == word.lowercased() }
        }
        return candidates.min { first, second in first.distinctCount < second.distinctCount }
    }

    private var trial: BalanceTrial { BalanceTrial(sample: sample, currency: currency) }

    private func givesDirection(_ column: CSVColumn, to amount: CSVColumn) -> Bool {
        let isUnsigned = !amount.hasNegatives
        if column.directionOfEmptyCell != nil {
            return isUnsigned
        }

        let directions = column.cells.map(Direction.init)
        let hasBoth = directions.contains(.moneyIn) && directions.contains(.moneyOut)
        let isHeaded = column.heading.names(.direction)
        // Under "Type", one `Deposit` and one `Withdrawal` are enough. Rows with other words are
        // then reported, and not taken for money in.
        if hasBoth, isUnsigned, isHeaded {
            return true
        }

        let isMostlyKnown = directions.count { $0 != nil } * 2 > directions.count
        // A column that only ever says `C` could mean "cleared" as well as "credit".
        let isMeaningful = hasBoth || isHeaded || column.cells.contains { $0.count > 1 }
        guard isMostlyKnown, isMeaningful, !column.heading.names(.status) else { return false }

        // Signs that are already there win, unless most debits lack one.
        return isUnsigned || (hasBoth && areMostDebitsPositive(directions, in: amount))
    }

    private func areMostDebitsPositive(_ directions: [Direction?], in amount: CSVColumn) -> Bool {
        let debitRows = directions.indices.filter { directions[$0] == .moneyOut }
        let positiveCount = debitRows.count { amount.amounts[$0]?.isPositive == true }
        return positiveCount * 2 > debitRows.count
    }

    private func mayHoldUnknownDirections(_ column: CSVColumn) -> Bool {
        let words = Set(column.cells)
        let areWords = words.allSatisfy { word in !word.isEmpty && word.allSatisfy(\.isLetter) }
        guard words.count == 2, areWords, !column.heading.isSecondary else { return false }

        if column.heading.names(.direction) || words.allSatisfy({ $0.count == 1 }) {
            return true
        }
        // In a file of two rows, every column of text has two words.
        return column.cells.count > words.count && !column.heading.names(.payee)
    }
}
