/// Works out which column of a CSV file has which role.
///
/// What the user chose comes first, then what headings and cells agree on, and then what the
/// cells alone show. Where several layouts fit, it uses the first and notes an `Ambiguity`.
struct CSVLayoutFinder {
    /// In `Foreign amount, Rate, Currency`, the currency is two columns from its amount.
    private static let reachOfForeignAmount = 2

    let sample: CSVSample
    let currency: Currency
    let answers: StatementAnswers

    func layout() throws -> CSVLayout {
        let chosen = try ColumnRoles(answers.columns, in: sample)
        var layout = CSVLayout(roles: chosen)

        try findDate(in: &layout.roles)
        findStatusAndBalance(in: &layout.roles)
        try findAmounts(in: &layout)
        findDirection(in: &layout)

        let money = moneyColumns(in: layout.roles)
        findCurrency(of: money, in: &layout)
        findAccount(in: &layout.roles)
        layout.isInCents = money.contains { HeadingVocabulary.cents.match($0.heading.text) }
        layout.signs = signs(of: money, roles: layout.roles, chosen: chosen)
        layout.textColumns = TextColumnFinder(sample: sample, roles: layout.roles).textColumns()

        if chosen[.status] == nil {
            layout.balanceImpactColumn = firstColumn(headed: HeadingVocabulary.balanceImpact)
            layout.declineReasonColumn = firstColumn(headed: HeadingVocabulary.declineReason)
        }
        return layout
    }

    private func findDate(in roles: inout ColumnRoles) throws {
        let mostDates = sample.columns.map(\.dateCount).max()
        assign(.date, in: &roles) { column in column.holdsDates && column.heading.names(.date) }
        assign(.date, in: &roles) { column in column.holdsDates && column.dateCount == mostDates }
        assign(.date, in: &roles) { column in column.heading.names(.date) }

        guard roles[.date] != nil else { throw AccountsError.statement(.missingColumn(.date)) }
    }

    private func findStatusAndBalance(in roles: inout ColumnRoles) {
        assign(.status, in: &roles) { column in
            column.heading.names(.status) && !column.heading.isSecondary && !column.holdsDates
        }
        assign(.balance, in: &roles) { column in
            column.heading.names(.balance) && column.mayHoldAmounts && column.filledCount > 0
        }
    }

    private func findAmounts(in layout: inout CSVLayout) throws {
        let finder = AmountColumnFinder(sample: sample, currency: currency, settled: layout.roles)
        let readings = finder.readings()
        guard let best = readings.first else {
            throw AccountsError.statement(.missingColumn(.amount))
        }
        layout.roles = best

        if readings.count > 1 {
            layout.ambiguities.append(ambiguity(between: readings))
        } else if let fee = finder.possibleFees(for: best).first {
            let readings = finder.readings(of: best, withAndWithout: fee)
            layout.unusedFee = .init(column: fee.index, ambiguity: ambiguity(between: readings))
        }
    }

    private func ambiguity(between readings: [ColumnRoles]) -> Ambiguity {
        Ambiguity(answers: readings.map { $0.answer(keeping: answers.columns) })
    }

    /// Amounts without signs may get their direction from unknown words such as `Meno` and `Tulo`.
    /// Either the balance shows which of them is money out, or the user is asked.
    private func findDirection(in layout: inout CSVLayout) {
        let finder = DirectionColumnFinder(sample: sample, currency: currency, roles: layout.roles)

        if let word = answers.moneyOut ?? finder.provenMoneyOutWord() {
            if let column = finder.column(holding: word) {
                layout.roles[.direction] = column.index
                layout.directionWords.moneyOutWord = word
                layout.directionWords.otherWordIsMoneyIn = column.distinctCount <= 2
            }
        } else if answers.invert == nil, let column = finder.columnsOfUnknownWords().first {
            let words = column.cells.distinct + [StatementAnswer.noWord]
            layout.ambiguities.append(Ambiguity(answers: words.map(StatementAnswer.moneyOut)))
        }

        let column = sample.column(at: layout.roles[.direction])
        layout.directionWords.directionOfEmptyCell = column?.directionOfEmptyCell
    }

    private func findCurrency(of money: [CSVColumn], in layout: inout CSVLayout) {
        if let named = money.map(\.heading.currency).first(where: { !$0.isEmpty }) {
            layout.currency = named
        } else if layout.roles[.currency] == nil {
            layout.roles[.currency] = currencyColumn(of: money)?.index
        }
    }

    /// The currency that follows the amount, or else one that is not beside a foreign amount.
    ///
    ///     Amount, Currency, Foreign amount    the amount's own currency
    ///     Currency, Foreign amount, Amount    the currency of a purchase abroad
    private func currencyColumn(of money: [CSVColumn]) -> CSVColumn? {
        let candidates = sample.columns.filter { column in
            column.heading.names(.currency) && !column.heading.isSecondary && column.holdsCurrencies
        }
        if let following = candidates.first(where: { $0.index - 1 == money.last?.index }) {
            return following
        }

        let moneyIndices = money.map(\.index)
        let foreignAmounts = sample.columns.filter { column in
            let isForeign = column.heading.isSecondary || column.heading.names(.currency)
            return column.heading.names(.amount) && isForeign
                && !moneyIndices.contains(column.index)
        }
        return candidates.first { candidate in
            foreignAmounts.allSatisfy {
                abs($0.index - candidate.index) > Self.reachOfForeignAmount
            }
        }
    }

    /// An account number is the user's own only in the first column. Later it is the other party's.
    private func findAccount(in roles: inout ColumnRoles) {
        assign(.account, in: &roles) { column in
            column.heading.namesAccountNumber ? column.index == 0 : column.heading.names(.account)
        }
    }

    private func signs(
        of money: [CSVColumn],
        roles: ColumnRoles,
        chosen: ColumnRoles
    ) -> SignEvidence {
        let isHeaded = money.contains { $0.heading.names(.amount, .debit, .credit) }
        let isIdentified = isHeaded || money.contains(where: chosen.uses)

        let hasDebitAndCreditColumns = roles[.amount] == nil
        if hasDebitAndCreditColumns {
            // Two unnamed columns were told apart by the balance, which a card may reverse.
            return isIdentified ? .stated : .unconfirmed
        }
        if roles.column(for: .direction) != nil {
            return .stated
        }
        if !isIdentified, !money.contains(where: \.hasNegatives) {
            return .doubtful
        }
        let isCard = firstColumn(headed: HeadingVocabulary.card) != nil
        return isCard ? .unconfirmedOnCard : .unconfirmed
    }

    private func moneyColumns(in roles: ColumnRoles) -> [CSVColumn] {
        let indices = [roles[.amount], roles[.debit], roles[.credit]]
        return sample.columns.filter { indices.contains($0.index) }
    }

    private func firstColumn(headed phrases: Phrases) -> Int? {
        sample.columns.firstIndex { phrases.match($0.heading.text) }
    }

    /// Gives a role that is not yet settled to the free column that fits and is headed best.
    private func assign(
        _ role: ColumnRole,
        in roles: inout ColumnRoles,
        where fits: (CSVColumn) -> Bool
    ) {
        guard roles[role] == nil else { return }

        func rank(_ column: CSVColumn) -> Int {
            column.heading.rank(as: role) ?? .max
        }
        let candidates = sample.columns(freeOf: roles).filter(fits)
        let best = candidates.min { first, second in rank(first) < rank(second) }
        roles[role] = best?.index
    }
}
