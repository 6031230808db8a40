/// Gives amounts without signs their directions, from words that need not be known.
///
/// The user's answers come first, and then the balance. If neither explains the words, it notes
/// a question. `CSVLineSorter` asks about any further word, wherever in the file it stands.
struct DirectionResolver {
    /// A question offers the words of this many columns, and of the likeliest first.
    private static let mostOfferedColumns = 3

    private let sample: CSVSample
    private let answers: StatementAnswers
    private let finder: DirectionColumnFinder

    init(sample: CSVSample, currency: Currency, roles: ColumnRoles, answers: StatementAnswers) {
        self.sample = sample
        self.answers = answers
        finder = DirectionColumnFinder(sample: sample, currency: currency, roles: roles)
    }

    func resolve(in layout: inout CSVLayout) {
        layout.directionWords.meanings = answers.words
        if answers.moneyOut != StatementAnswer.noWord {
            applyAnswers(in: &layout)
            if let signs = finder.signsByBalance() {
                applyBalance(signs, in: &layout)
            } else if layout.roles[.direction] == nil, answers.invert == nil {
                askForWord(in: &layout)
            }
        }
        let column = sample.column(at: layout.roles[.direction])
        layout.directionWords.directionOfEmptyCell = column?.directionOfEmptyCell
    }

    private func applyAnswers(in layout: inout CSVLayout) {
        let explained = answers.words.words.filter { word in
            answers.words[word].flatMap(Direction.init(meaning:)) != nil
        }
        if layout.roles[.direction] == nil {
            let column = finder.columnsOfUnknownWords().first { column in
                column.cells.contains { explained.contains($0.lowercased()) }
            }
            layout.roles[.direction] = column?.index
        }

        guard let word = answers.moneyOut else { return }
        guard let column = finder.column(holding: word) else {
            layout.unusedAnswers.append(.moneyOut(word))
            return
        }
        layout.roles[.direction] = column.index
        layout.directionWords.learn(word, as: .moneyOut)
        layout.directionWords.completePair(finder.words(in: column))
    }

    /// Where no column's words agree with the balance, `StatementInterpreter` signs each row.
    private func applyBalance(_ signs: BalanceSigns, in layout: inout CSVLayout) {
        let settled = sample.column(at: layout.roles[.direction])
        for column in settled.map({ [$0] }) ?? finder.columnsOfUnknownWords() {
            guard let directions = finder.directions(in: column, provenBy: signs) else { continue }

            // A known word that the balance contradicts shows a debt that is written positive.
            let isReversed = directions.contains { word, direction in
                layout.directionWords.direction(of: word) == direction.opposite
            }
            for (word, direction) in directions where Direction(word) == nil {
                layout.directionWords.learn(word, as: isReversed ? direction.opposite : direction)
            }
            if Set(directions.values).count == 1 {
                layout.directionWords.completePair(finder.words(in: column))
            }
            layout.roles[.direction] = column.index
            layout.directionsFollowBalance = settled == nil
            return
        }

        // Under "Type", `Transfer` may go both ways.
        let hasUnknownWords = settled?.cells.contains { cell in
            layout.directionWords.direction(of: cell) == nil
        }
        if hasUnknownWords == true, signs.hasBothDirections,
            answers.columns?.columns[.direction] == nil
        {
            layout.roles[.direction] = nil
        }
    }

    private func askForWord(in layout: inout CSVLayout) {
        let columns = finder.columnsOfUnknownWords().prefix(Self.mostOfferedColumns)
        guard !columns.isEmpty else { return }

        let words = columns.flatMap(finder.words).distinct + [StatementAnswer.noWord]
        layout.ambiguities.append(Ambiguity(answers: words.map(StatementAnswer.moneyOut)))
    }
}
