import CoreFiles

/// One column of the sampled transactions, and what its cells look like.
struct CSVColumn {
    let index: Int
    let heading: Heading
    let cells: [String]
    let amounts: [WrittenAmount?]
    let dateCount: Int
    /// The cells that hold more than a dash.
    let filledCount: Int

    init(_ index: Int, heading: Heading, rows: [CSVRow]) {
        (self.index, self.heading) = (index, heading)
        cells = rows.map { $0[index] }
        amounts = cells.map(WrittenAmount.init)
        dateCount = cells.count { WrittenDate($0) != nil }
        filledCount = cells.count { !WrittenAmount.isBlank($0) }
    }

    var isMostlyFilled: Bool { filledCount * 2 > cells.count }
    var holdsDates: Bool { dateCount > 0 && dateCount * 2 >= cells.count }
    /// True of an empty column too.
    var mayHoldAmounts: Bool { amounts.count { $0 != nil } * 2 >= filledCount }
    var looksLikeMoney: Bool { mayHoldAmounts && amounts.contains { $0?.isDressed == true } }
    var hasNegatives: Bool { amounts.contains { $0?.isNegative == true } }
    var holdsCurrencies: Bool {
        filledCount > 0 && cells.allSatisfy { $0.isEmpty || CurrencyUnit.named($0) != nil }
    }
    /// Account numbers and the like, which name nobody.
    var holdsCodes: Bool {
        let long = cells.filter { $0.utf8.count(where: \.isDigit) > 9 }
        return long.count { !$0.contains(" ") } * 2 > cells.count
            || !long.isEmpty && !cells.contains { $0.contains(where: \.isLetter) }
    }
    var isConstant: Bool {
        filledCount > 1 && isMostlyFilled && Set(cells).subtracting([""]).count == 1
    }
    var isAllNegative: Bool { hasNegatives && !amounts.contains { $0?.isPositive == true } }
    var isAllZero: Bool { !cells.indices.contains(where: hasValue) }
    /// How much the column tells: the letters of its different cells.
    var wordiness: Int {
        mayHoldAmounts ? 0 : Set(cells).reduce(0) { $0 + $1.count(where: \.isLetter) }
    }

    /// What an empty cell means, in a column that marks only credits or only debits.
    var unmarkedSide: Side? {
        let words = Set(cells.map { $0.lowercased() })
        return words == ["", "cr"] ? .out : words == ["", "dr"] ? .in : nil
    }

    func hasValue(inRow row: Int) -> Bool {
        amounts[row].map { $0.isNegative || $0.isPositive } ?? false
    }

    /// Whether this column's words give the direction of that one's amounts. Signs that are already there win.
    func directs(_ amount: CSVColumn) -> Bool {
        if unmarkedSide != nil { return !amount.hasNegatives }
        let sides = cells.map(Side.init)
        let hasBoth = sides.contains(.in) && sides.contains(.out)
        let isWord = cells.contains { $0.count > 1 }
        // Among unsigned amounts, a few such words are enough: the other rows are then asked about, and not guessed.
        if hasBoth, !amount.hasNegatives, heading.names(.direction) { return true }
        guard sides.count(where: { $0 != nil }) * 2 > cells.count,
            hasBoth || isWord || heading.names(.direction),
            !heading.names(.status)
        else { return false }
        let out = zip(sides, amount.amounts).filter { $0.0 == .out }
        return !amount.hasNegatives
            || hasBoth && out.count { $0.1?.isPositive == true } * 2 > out.count
    }
}
