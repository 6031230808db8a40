/// Works out which column of a CSV file has which role.
///
/// What the user chose comes first, then what headings and cells agree on, and then what the
/// cells alone show. Where several layouts fit, it uses the first and notes an `Ambiguity`.
struct CSVLayoutFinder {
    let sample: CSVSample
    let currency: Currency
    let answers: StatementAnswers

    func layout() throws -> CSVLayout {
        let chosen = try ColumnRoles(answers.columns, in: sample)
        var layout = CSVLayout(roles: chosen)

        try findDate(in: &layout.roles)
        findStatusAndBalance(in: &layout.roles)
        try findAmounts(in: &layout)
        DirectionResolver(sample: sample, currency: currency, roles: layout.roles, answers: answers)
            .resolve(in: &layout)

        let money = moneyColumns(in: layout.roles)
        let isBalanced = BalanceTrial(sample: sample, currency: currency).bearsOut(layout.roles)
        findCurrency(of: money, isBalanced: isBalanced, in: &layout)
        findAccount(in: &layout.roles)
        layout.isInCents = money.contains { HeadingVocabulary.cents.match($0.heading.text) }
        layout.signs = signs(of: money, in: layout, chosen: chosen)
        layout.textColumns = TextColumnFinder(sample: sample, layout: layout).textColumns()

        if chosen[.status] == nil {
            layout.balanceImpactColumn = firstColumn(headed: HeadingVocabulary.balanceImpact)
            layout.declineReasonColumn = firstColumn(headed: HeadingVocabulary.declineReason)
        }
        // The remaining columns are only judged once the amounts are beyond doubt.
        if layout.ambiguities.isEmpty, !isBalanced {
            questionUnexplainedAmounts(in: &layout)
        }
        findStatusWords(in: &layout, isBalanced: isBalanced)
        layout.otherReadings = OtherReadingFinder(sample: sample, layout: layout)
            .answers(keeping: answers.columns)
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

    private func findCurrency(of money: [CSVColumn], isBalanced: Bool, in layout: inout CSVLayout) {
        if let named = money.map(\.heading.currency).first(where: { !$0.isEmpty }) {
            layout.currency = named
            return
        }
        guard layout.roles[.currency] == nil else { return }

        let finder = CurrencyColumnFinder(
            sample: sample,
            currency: currency,
            roles: layout.roles,
            money: money,
            isBalanced: isBalanced
        )
        switch finder.finding() {
        case .column(let column):
            layout.roles[.currency] = column.index
        case .doubtful(let column):
            let offered = [ColumnRoles.turnedOff, column.index].map { index in
                let roles = layout.roles.setting(.currency, to: index)
                return roles.answer(keeping: answers.columns, naming: [.currency])
            }
            layout.ambiguities.append(Ambiguity(answers: offered))
        case .none:
            break
        }
    }

    private func questionUnexplainedAmounts(in layout: inout CSVLayout) {
        let finder = UnexplainedAmountFinder(
            sample: sample,
            currency: currency,
            roles: layout.roles
        )
        let readings = finder.readings()
        if !readings.isEmpty {
            layout.ambiguities.append(ambiguity(between: readings))
        }
    }

    private func findStatusWords(in layout: inout CSVLayout, isBalanced: Bool) {
        let finder = StatusColumnFinder(sample: sample, layout: layout)
        if layout.roles[.status] == nil, !isBalanced {
            layout.roles[.status] = finder.unheadedColumn()?.index
            layout.constantColumns = finder.constantColumns()
        }
        layout.statusWords.meanings = answers.words
        if let column = sample.column(at: layout.roles[.status]) {
            layout.statusWords = finder.words(of: column, meanings: answers.words)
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
        in layout: CSVLayout,
        chosen: ColumnRoles
    ) -> SignEvidence {
        let roles = layout.roles
        let isHeaded = money.contains { $0.heading.names(.amount, .debit, .credit) }
        let isIdentified = isHeaded || money.contains(where: chosen.uses)

        let hasDebitAndCreditColumns = roles[.amount] == nil
        if hasDebitAndCreditColumns {
            // Two unnamed columns were told apart by the balance, which a card may reverse.
            return isIdentified ? .stated : .unconfirmed
        }
        if roles.column(for: .direction) != nil {
            return layout.directionsFollowBalance ? .followsBalance : .stated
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
