/// Finds the column that says whether each amount is money in or money out.
///
///     2026-03-01,Shop,5.00,Debit     known words
///     2026-03-01,Shop,5.00,Meno      unknown words, which the balance or the user must explain
struct DirectionColumnFinder {
    /// Money out, money in and neither.
    private static let mostWords = 3
    /// Under "Type", each kind of transaction may have a word of its own.
    private static let mostWordsUnderHeading = 8

    let sample: CSVSample
    let currency: Currency
    let roles: ColumnRoles

    func columnOfKnownWords() -> CSVColumn? {
        guard let amount = sample.column(at: roles[.amount]) else { return nil }
        return sample.columns(freeOf: roles).first { givesDirection($0, to: amount) }
    }

    /// The columns of a few words, the likeliest first, when nothing gives the amounts a direction.
    func columnsOfUnknownWords() -> [CSVColumn] {
        guard let amount = sample.column(at: roles[.amount]),
            !amount.hasNegatives,
            roles[.direction] == nil,
            amount.amounts.allSatisfy({ $0?.direction == nil }),
            !trial.runningBalance(reading: roles).holdsExactly
        else { return [] }

        let columns = sample.columns(freeOf: roles).filter(mayHoldUnknownDirections)
        return columns.sorted { first, second in words(in: first).count < words(in: second).count }
    }

    /// The different words beside the amounts. A row of zero needs no direction.
    func words(in column: CSVColumn) -> [String] {
        guard let amount = sample.column(at: roles[.amount]) else { return [] }
        return column.cells.indices.filter(amount.hasNonzeroAmount).map { column.cells[$0] }
            .distinct
    }

    /// The directions that the balance gives to the rows, if it follows their amounts.
    func signsByBalance() -> BalanceSigns? {
        trial.signs(reading: roles.setting(.direction, to: nil))
    }

    /// The direction of each word, unless the balance shows one word going both ways.
    func directions(in column: CSVColumn, provenBy signs: BalanceSigns) -> [String: Direction]? {
        var directions: [String: Direction] = [:]
        for (row, word) in zip(sample.rows, column.cells) {
            guard let direction = signs.directionsByLine[row.line] else { continue }
            guard directions[word, default: direction] == direction else { return nil }

            directions[word] = direction
        }
        return directions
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

        let directions = column.cells.map { Direction($0) }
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
        let words = words(in: column)
        let isHeaded = column.heading.names(.direction)
        let allowedCounts = 2...(isHeaded ? Self.mostWordsUnderHeading : Self.mostWords)
        guard allowedCounts.contains(words.count),
            !column.holdsDates,
            !column.holdsCurrencies,
            !column.heading.isSecondary || isHeaded
        else { return false }

        // One character is a mark. So is a digit, unless it just numbers the rows.
        if words.allSatisfy({ $0.count <= 1 }) {
            return !column.mayHoldAmounts || column.cells.count > words.count
        }
        guard !words.contains(where: { $0.contains(where: \.isNumber) }) else { return false }

        // In a file of two rows, every column of text has two words.
        let repeats = column.cells.count > words.count && !words.contains("")
        return isHeaded || (repeats && !column.heading.names(.payee))
    }
}
