import CoreFiles

/// Which column has which role.
struct CSVLayout {
    typealias Roles = [ColumnChoice.Role: Int]

    var roles: Roles
    var texts = TextColumns()
    /// Like the status, it can say that a row moves no money.
    var effect: Int?
    /// It is filled only where the bank has declined.
    var refusal: Int?
    /// The word for money out in the column of directions, where that is not a known one.
    var outWord: String?
    /// Whether that column has only one other word, which is then money in.
    var isOtherwiseIn = false
    /// What an empty cell of that column means.
    var unmarkedSide: Side?
    /// Whether the amounts' heading says that they count hundredths.
    var isInCents = false
    var isOwnExport = false
    var signs = BankStatement.Signs.bare
    /// What the amounts' heading says the currency is.
    var currency = ""
    var doubts: [[StatementAnswer]] = []

    init(roles: Roles) { self.roles = roles }

    /// Takes what the user chose, then what headings and cells agree on, then what the cells alone show.
    init(_ sample: CSVSample, in currency: Currency, answers: StatementAnswers) throws {
        let chosen = try sample.resolve(answers.columns)
        roles = chosen
        func fill(_ role: ColumnChoice.Role, where fits: (CSVColumn) -> Bool) {
            let free = sample.columns.filter { !roles.values.contains($0.index) && fits($0) }
            roles[role] =
                roles[role]
                ?? free.min {
                    $0.heading.rank(as: role) ?? .max < $1.heading.rank(as: role) ?? .max
                }?.index
        }
        fill(.date) { $0.holdsDates && $0.heading.names(.date) }
        fill(.date) { $0.holdsDates && $0.dateCount == sample.columns.map(\.dateCount).max() }
        fill(.date) { $0.heading.names(.date) }
        guard roles[.date] != nil else { throw AccountsError.statement(.missingColumn(.date)) }
        fill(.status) { $0.heading.names(.status) && !$0.heading.isAside && !$0.holdsDates }
        fill(.balance) { $0.heading.names(.balance) && $0.mayHoldAmounts && $0.filledCount > 0 }

        let finder = AmountColumns(sample: sample, currency: currency, known: roles)
        let readings = finder.readings()
        guard let best = readings.first else {
            throw AccountsError.statement(.missingColumn(.amount))
        }
        roles = best
        if readings.count > 1 {
            doubts = [readings.map { .columns($0.choice(keeping: answers.columns)) }]
        }
        findDirection(with: finder, answers: answers)
        let money = sample.columns.filter {
            [best[.amount], best[.debit], best[.credit]].contains($0.index)
        }
        unmarkedSide = sample.columns.first { $0.index == roles[.direction] }?.unmarkedSide
        isInCents = money.contains { Vocabulary.cents.match(.init($0.heading.text)) }
        self.currency = money.map(\.heading.currency).first { !$0.isEmpty } ?? ""
        if self.currency.isEmpty {
            roles[.currency] = roles[.currency] ?? sample.currencyColumn(of: money)?.index
        }
        fill(.account) { $0.heading.namesOwnAccount ? $0.index == 0 : $0.heading.names(.account) }
        signs = signs(
            of: money,
            in: sample,
            isChosen: money.contains { chosen.values.contains($0.index) }
        )
        texts = TextColumns(sample, roles: roles)
        if chosen[.status] == nil {
            effect = sample.columns.first { Vocabulary.effect.match(.init($0.heading.text)) }?.index
            refusal =
                sample.columns.first { Vocabulary.refusal.match(.init($0.heading.text)) }?.index
        }
    }

    /// Amounts without signs may get their direction from words that are not known: the balance or the user tells which.
    private mutating func findDirection(with finder: AmountColumns, answers: StatementAnswers) {
        let columns = finder.sample.columns.filter {
            !roles.values.contains($0.index) || $0.index == roles[.direction]
        }
        guard let word = answers.moneyOut ?? finder.provenOutWord(for: roles) else {
            if answers.invert == nil,
                let words = finder.possibleDirections(for: roles).first?.cells.distinct
            {
                doubts.append((words + [StatementAnswer.noWord]).map(StatementAnswer.moneyOut))
            }
            return
        }
        let having = columns.filter { $0.cells.contains { $0.lowercased() == word.lowercased() } }
        guard let column = having.min(by: { Set($0.cells).count < Set($1.cells).count }) else {
            return
        }
        (roles[.direction], outWord, isOtherwiseIn) = (
            column.index, word, Set(column.cells).count <= 2
        )
    }

    private func signs(of money: [CSVColumn], in sample: CSVSample, isChosen: Bool)
        -> BankStatement.Signs
    {
        let isNamed = money.contains { $0.heading.names(.amount, .debit, .credit) }
        // Two unnamed columns are told apart by the balance, which runs the other way on a card.
        if roles[.amount] == nil { return isNamed || isChosen ? .stated : .bare }
        if sample.columns.indices.contains(roles[.direction] ?? -1) { return .stated }
        if !isNamed, !isChosen, !money.contains(where: \.hasNegatives) { return .doubtful }
        let card: Phrases = "card, merchant, karte*, kaart*, carte, tarjeta, carta, cartao"
        return sample.columns.contains { card.match(.init($0.heading.text)) } ? .bareOnCard : .bare
    }
}

extension CSVLayout.Roles {
    fileprivate func choice(keeping earlier: ColumnChoice?) -> ColumnChoice {
        let money = filter { [.amount, .debit, .credit, .fee].contains($0.key) }.mapValues {
            String($0 + 1)
        }
        return ColumnChoice(columns: money.merging(earlier?.columns ?? [:]) { found, _ in found })
    }
}

extension CSVSample {
    /// The currency that follows the amount, or else one that does not stand beside a foreign amount.
    fileprivate func currencyColumn(of money: [CSVColumn]) -> CSVColumn? {
        let named = columns.filter {
            $0.heading.names(.currency) && !$0.heading.isAside && $0.holdsCurrencies
        }
        let foreign = columns.filter { column in
            column.heading.names(.amount)
                && (column.heading.isAside || column.heading.names(.currency))
                && !money.contains { $0.index == column.index }
        }
        return named.first { $0.index - 1 == money.last?.index }
            ?? named.first { column in !foreign.contains { abs($0.index - column.index) <= 2 } }
    }

    /// A role that the user turned off gets the index -1, where no row has a cell.
    fileprivate func resolve(_ choice: ColumnChoice?) throws -> CSVLayout.Roles {
        try (choice?.columns ?? [:]).mapValues { name in
            if let number = Int(name), (0...columns.count).contains(number) { return number - 1 }
            if let column = columns.first(where: { $0.heading.text.folded == name.folded }) {
                return column.index
            }
            throw AccountsError.statement(
                .unknownColumn(name, headings: columns.map(\.heading.text))
            )
        }
    }
}
