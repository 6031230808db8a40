import CoreFiles

/// Which column has which role.
struct CSVLayout {
    typealias Roles = [ColumnChoice.Role: Int]

    var roles: Roles
    /// The first of these that a row fills is its payee, and the others are its note.
    var texts: [Int] = []
    /// Whether the order of `texts` was judged by the cells, and so may differ in the bank's next file.
    var areTextsUnnamed = false
    var payer: Int?
    /// The word for money out in the column of directions, where that is not a known one.
    var outWord: String?
    /// Whether that column has only one other word, which is then money in.
    var isOtherwiseIn = false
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
                roles[role] ?? free.min { $0.heading.rank(as: role) ?? .max < $1.heading.rank(as: role) ?? .max }?.index
        }
        fill(.date) { $0.holdsDates && $0.heading.names(.date) }
        fill(.date) { $0.holdsDates && $0.dateCount == sample.columns.map(\.dateCount).max() }
        fill(.date) { $0.heading.names(.date) }
        guard roles[.date] != nil else { throw AccountsError.statement(.missingColumn(.date)) }
        fill(.status) { $0.heading.names(.status) && !$0.heading.isAside && !$0.holdsDates }
        fill(.balance) { $0.heading.names(.balance) && $0.mayHoldAmounts && $0.filledCount > 0 }

        let finder = AmountColumns(sample: sample, currency: currency, known: roles)
        let readings = finder.readings()
        guard let best = readings.first else { throw AccountsError.statement(.missingColumn(.amount)) }
        roles = best
        if readings.count > 1 { doubts = [readings.map { .columns($0.choice(keeping: answers.columns)) }] }
        findDirection(with: finder, answers: answers)
        let money = sample.columns.filter { [best[.amount], best[.debit], best[.credit]].contains($0.index) }
        self.currency = money.map(\.heading.currency).first { !$0.isEmpty } ?? ""
        if self.currency.isEmpty {
            fill(.currency) { $0.heading.names(.currency) && !$0.heading.isAside && $0.holdsCurrencies }
        }
        fill(.account) { $0.heading.namesOwnAccount ? $0.index == 0 : $0.heading.names(.account) }
        signs = signs(of: money, in: sample, isChosen: money.contains { chosen.values.contains($0.index) })
        findTexts(in: sample)
    }

    /// Amounts without signs may get their direction from words that are not known: the balance or the user tells which.
    private mutating func findDirection(with finder: AmountColumns, answers: StatementAnswers) {
        let columns = finder.sample.columns.filter { !roles.values.contains($0.index) || $0.index == roles[.direction] }
        guard let word = answers.moneyOut ?? finder.provenOutWord(for: roles) else {
            if answers.invert == nil, let words = finder.possibleDirections(for: roles).first?.cells.distinct {
                doubts.append((words + [StatementAnswer.noWord]).map(StatementAnswer.moneyOut))
            }
            return
        }
        let having = columns.filter { $0.cells.contains { $0.lowercased() == word.lowercased() } }
        guard let column = having.min(by: { Set($0.cells).count < Set($1.cells).count }) else { return }
        (roles[.direction], outWord, isOtherwiseIn) = (column.index, word, Set(column.cells).count <= 2)
    }

    private func signs(of money: [CSVColumn], in sample: CSVSample, isChosen: Bool) -> BankStatement.Signs {
        let isNamed = money.contains { $0.heading.names(.amount, .debit, .credit) }
        // Two unnamed columns are told apart by the balance, which runs the other way on a card.
        if roles[.amount] == nil { return isNamed || isChosen ? .stated : .bare }
        if sample.columns.indices.contains(roles[.direction] ?? -1) { return .stated }
        if !isNamed, !isChosen, !money.contains(where: \.hasNegatives) { return .doubtful }
        let card: Phrases = "card, merchant, karte*, kaart*, carte, tarjeta, carta, cartao"
        return sample.columns.contains { card.match(.init($0.heading.text)) } ? .bareOnCard : .bare
    }

    private mutating func findTexts(in sample: CSVSample) {
        let free = sample.columns.filter { !roles.values.contains($0.index) && !$0.holdsDates }
        // Of "Description" and "Additional description", the plainer heading is the main one.
        let named = free.filter { !$0.holdsCodes }.compactMap { column in
            column.heading.rank(as: .payee).map {
                (column.heading.namesPayer ? 9 : $0, column.heading.wordCount, column.index)
            }
        }
        areTextsUnnamed = named.isEmpty && roles[.payee] == nil
        // Without headings, the payee is the first column that tells about as much as any.
        let most = free.map(\.wordiness).max() ?? 0
        let wordy = free.filter { $0.wordiness > 0 }.map { ($0.wordiness * 2 >= most ? 0 : 1, 0, $0.index) }
        let found = (areTextsUnnamed ? wordy : named).sorted(by: <).map(\.2)
        payer = roles[.payee] == nil ? free.first(where: \.heading.namesPayer)?.index : nil
        texts = ([roles[.payee]] + found + [roles[.note]]).compactMap(\.self)
    }
}

extension CSVLayout.Roles {
    fileprivate func choice(keeping earlier: ColumnChoice?) -> ColumnChoice {
        let money = filter { [.amount, .debit, .credit, .fee].contains($0.key) }.mapValues { String($0 + 1) }
        return ColumnChoice(columns: money.merging(earlier?.columns ?? [:]) { found, _ in found })
    }
}

extension CSVSample {
    /// A role that the user turned off gets the index -1, where no row has a cell.
    fileprivate func resolve(_ choice: ColumnChoice?) throws -> CSVLayout.Roles {
        try (choice?.columns ?? [:]).mapValues { name in
            if let number = Int(name), (0...columns.count).contains(number) { return number - 1 }
            if let column = columns.first(where: { $0.heading.text.folded == name.folded }) { return column.index }
            throw AccountsError.statement(.unknownColumn(name, headings: columns.map(\.heading.text)))
        }
    }
}
