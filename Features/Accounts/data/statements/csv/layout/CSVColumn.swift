import CoreFiles

/// One column of the sampled transactions, and what its cells look like.
struct CSVColumn {
    /// An account or reference number has at least this many digits, which a name seldom has.
    private static let fewestDigitsInCode = 10
    /// Even in rupiah, not every row of a statement has this many digits.
    private static let fewestDigitsInIdentifier = 12
    /// Banks shorten a kind of transaction to two or three letters.
    private static let mostLettersInAbbreviation = 3

    /// Two equal numbers are common, but from three on one that never changes is no accident.
    private static let fewestRowsThatShowAConstant = 3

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

    /// Whether its last date is before its first.
    var isNewestFirst: Bool {
        let dates = cells.compactMap(WrittenDate.init)
        guard let order = WrittenDate.orders(fitting: dates).first,
            let first = dates.first?.day(in: order),
            let last = dates.last?.day(in: order)
        else { return false }
        return last < first
    }

    // MARK: - Money

    /// Whether at least half of its filled cells are numbers. An empty column may hold amounts.
    var mayHoldAmounts: Bool { amounts.count { $0 != nil } * 2 >= filledCount }

    /// Whether some of its numbers are written as `-4` or `4.20` is, and not as an id is.
    var looksLikeMoney: Bool { mayHoldAmounts && amounts.contains { $0?.isFormatted == true } }

    /// Whether every cell is a bare number that is too long for an amount, as `202603140000001` is.
    var holdsIdentifiers: Bool {
        !cells.isEmpty && !looksLikeMoney
            && cells.allSatisfy { $0.utf8.count >= Self.fewestDigitsInIdentifier }
    }

    /// Whether it repeats one number, as today's balance does where a bank puts it on every row.
    var isConstantNumber: Bool {
        filledCount >= Self.fewestRowsThatShowAConstant && words.count == 1
    }

    var hasNegatives: Bool { amounts.contains { $0?.isNegative == true } }
    var isAllNegative: Bool { hasNegatives && !amounts.contains { $0?.isPositive == true } }
    var hasNonzeroAmounts: Bool { cells.indices.contains(where: hasNonzeroAmount) }

    func hasNonzeroAmount(inRow row: Int) -> Bool {
        amounts[row]?.isZero == false
    }

    var holdsCurrencies: Bool {
        cells.contains { !$0.isEmpty }
            && cells.allSatisfy { cell in cell.isEmpty || CurrencyUnit.named(cell) != nil }
    }

    /// Whether it holds only codes such as `EUR`. Symbols such as `R` may be anything.
    var holdsCurrencyCodes: Bool {
        filledCount > 0 && words.allSatisfy { Currency(code: $0.uppercased()) != nil }
    }

    func holdsCurrency(otherThan currency: Currency) -> Bool {
        holdsCurrencies && words.contains { CurrencyUnit.rulesOut(currency, unit: $0) }
    }

    /// The size of a cell's amount in minor units, by the mark that the cell itself suggests.
    func size(inRow row: Int, _ currency: Currency) -> Int? {
        guard let amount = amounts[row] else { return nil }
        return amount.minorUnits(amount.provenMark ?? .point, currency).map(abs)
    }

    // MARK: - Text

    /// Its different cells, without the empty one.
    var words: [String] { cells.distinct.filter { !$0.isEmpty } }

    var holdsOnlyWords: Bool {
        filledCount > 0 && !cells.contains { $0.utf8.contains(where: \.isDigit) }
    }

    /// How many different texts it has, if their digits are left aside.
    var variety: Int { Set(words.map { CellWords($0).bytes }).count }

    /// Whether most of its texts could be names, unlike `7K2X9` or `12:30`.
    var holdsNames: Bool {
        let texts = words
        let nameCount = texts.count { text in
            let isOneCode = !text.contains(" ") && text.utf8.contains(where: \.isDigit)
            return !isOneCode && text.count(where: \.isLetter) > 1
        }
        return nameCount * 2 > texts.count && !holdsCurrencies
    }

    /// Whether it holds only short codes of one length, such as `INC` and `BEA`.
    var holdsAbbreviations: Bool {
        let areShortCapitals = words.allSatisfy { word in
            word.count <= Self.mostLettersInAbbreviation && word.allSatisfy(\.isUppercase)
        }
        return areShortCapitals && Set(words.map(\.count)).count == 1
    }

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

    /// Whether most of its cells start with a masked number, such as `4835-****-****-1234`.
    var holdsCardNumbers: Bool {
        let maskedCount = cells.count { $0.utf8.first?.isDigit == true && $0.contains("****") }
        return maskedCount * 2 > filledCount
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

extension [CSVColumn] {
    /// Without the columns that repeat an earlier one cell for cell, which need no question.
    var withoutCopies: [CSVColumn] {
        var seen = Set<[String]>()
        return filter { seen.insert($0.cells).inserted }
    }
}
