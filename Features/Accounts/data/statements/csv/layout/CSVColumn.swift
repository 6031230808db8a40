import CoreFiles

/// One column of the sampled transactions, and what its cells look like.
struct CSVColumn {
    /// An account or reference number has at least this many digits, which a name seldom has.
    private static let fewestDigitsInCode = 10

    let index: Int
    let heading: Heading
    let cells: [String]
    /// Each cell as an amount, where it is one.
    let amounts: [WrittenAmount?]
    let dateCount: Int
    /// How many cells hold more than a dash.
    let filledCount: Int

    init(index: Int, heading: Heading, rows: [CSVRow]) {
        self.index = index
        self.heading = heading
        cells = rows.map { $0[index] }
        amounts = cells.map(WrittenAmount.init)
        dateCount = cells.count { WrittenDate($0) != nil }
        filledCount = cells.count { !WrittenAmount.isBlank($0) }
    }

    var isMostlyFilled: Bool { filledCount * 2 > cells.count }
    var holdsDates: Bool { dateCount > 0 && dateCount * 2 >= cells.count }
    var distinctCount: Int { Set(cells).count }

    // MARK: - Money

    /// Whether at least half of its filled cells are numbers. An empty column may hold amounts.
    var mayHoldAmounts: Bool { amounts.count { $0 != nil } * 2 >= filledCount }

    /// Whether some of its numbers are written as `-4` or `4.20` is, and not as an id is.
    var looksLikeMoney: Bool { mayHoldAmounts && amounts.contains { $0?.isFormatted == true } }

    var hasNegatives: Bool { amounts.contains { $0?.isNegative == true } }
    var isAllNegative: Bool { hasNegatives && !amounts.contains { $0?.isPositive == true } }
    var hasNonzeroAmounts: Bool { cells.indices.contains(where: hasNonzeroAmount) }

    func hasNonzeroAmount(inRow row: Int) -> Bool {
        amounts[row]?.isZero == false
    }

    var holdsCurrencies: Bool {
        filledCount > 0
            && cells.allSatisfy { cell in
                cell.isEmpty || CurrencyUnit.named(cell) != nil
            }
    }

    // MARK: - Text

    /// Whether it holds numbers such as `NL11BANK0123456789` or `1234 5678 9012`, and no names.
    var holdsCodes: Bool {
        let longNumbers = cells.filter {
            $0.utf8.count(where: \.isDigit) >= Self.fewestDigitsInCode
        }
        let unspacedCount = longNumbers.count { !$0.contains(" ") }
        if unspacedCount * 2 > cells.count {
            return true
        }
        return !longNumbers.isEmpty && !cells.contains { $0.contains(where: \.isLetter) }
    }

    /// Whether it repeats one text, as a column with the user's own name does.
    var isConstant: Bool {
        filledCount > 1 && isMostlyFilled && Set(cells).subtracting([""]).count == 1
    }

    /// How much the column says: the number of letters in its different cells.
    var wordiness: Int {
        guard !mayHoldAmounts else { return 0 }
        return Set(cells).reduce(0) { sum, cell in sum + cell.count(where: \.isLetter) }
    }

    /// What an empty cell means, in a column that holds only `CR` or only `DR`.
    var directionOfEmptyCell: Direction? {
        switch Set(cells.map { $0.lowercased() }) {
        case ["", "cr"]: .moneyOut
        case ["", "dr"]: .moneyIn
        default: nil
        }
    }
}
