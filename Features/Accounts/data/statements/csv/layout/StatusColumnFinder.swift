/// Finds the column that says whether a row counts, by its words or by how they fall.
///
///     Kirjattu   -4,20
///     Kirjattu    9,00     one word stands beside most rows, of either sign
///     Varaus     -6,00     another marks the exceptions, so the user is asked about it
struct StatusColumnFinder {
    /// Posted, pending, declined, cancelled, reversed and a few more.
    private static let mostUnheadedWords = 8
    /// A column "State" with more unknown words than this holds places.
    private static let mostHeadedWords = 5
    /// Places and flags are as short as `CA` and `Y`.
    private static let longestCode = 2

    let sample: CSVSample
    let layout: CSVLayout

    /// A column whose heading does not say that it holds statuses.
    func unheadedColumn() -> CSVColumn? {
        let candidates = unexplainedColumns.filter { $0.words.count <= Self.mostUnheadedWords }
        return candidates.first(where: hasKnownStatus) ?? candidates.first(where: marksExceptions)
    }

    /// The columns with one text in all sampled rows, which could turn out to be a status.
    func constantColumns() -> [CSVLayout.ConstantColumn] {
        unexplainedColumns.filter { $0.distinctCount == 1 }.map { column in
            CSVLayout.ConstantColumn(index: column.index, text: column.cells[0])
        }
    }

    func words(of column: CSVColumn, meanings: WordMeanings) -> StatusWords {
        let unknown = column.words.filter { word in
            !Vocabulary.posted.match(word) && !Vocabulary.notPosted.match(word)
        }
        var ordinary = column.words.filter(Vocabulary.posted.match)
        // Where empty cells are most of the column, they are the ordinary rows.
        if ordinary.isEmpty, column.isMostlyFilled {
            ordinary = unknown.count == 1 ? unknown : unknown.filter(spread(of: column).isOrdinary)
        }
        let areCodes = !unknown.isEmpty && unknown.allSatisfy(Self.isCode)
        let mayBePlaces =
            areCodes || (unknown.count > Self.mostHeadedWords && !marksExceptions(column))

        return StatusWords(
            meanings: meanings,
            ordinary: Set(ordinary.filter { !Vocabulary.notPosted.match($0) }),
            questionsOtherWords: hasKnownStatus(column) || !mayBePlaces
        )
    }

    /// The columns of words that have neither a role nor a heading that says what they are.
    private var unexplainedColumns: [CSVColumn] {
        sample.columns(freeOf: layout.roles).filter { column in
            let isPayee = column.index == layout.textColumns.payeeThenNotes.first
            return !column.heading.isExplained && !isPayee && column.holdsOnlyWords
                && !column.holdsCurrencies
        }
    }

    private func hasKnownStatus(_ column: CSVColumn) -> Bool {
        let known = column.words.filter { word in
            Vocabulary.posted.match(word) || Vocabulary.notPosted.match(word)
        }
        let isHeaded = column.heading.names(.status)
        return isHeaded
            ? !known.isEmpty : column.cells.count(where: known.contains) * 2 > column.filledCount
    }

    private func marksExceptions(_ column: CSVColumn) -> Bool {
        let namesKinds = column.words.contains { word in
            Direction(word) != nil || Vocabulary.namesKind(word)
        }
        return !namesKinds && spread(of: column).isThatOfStatuses
    }

    private func spread(of column: CSVColumn) -> WordSpread {
        let rows = zip(column.cells, sample.areMoneyIn(by: layout)).map(WordSpread.Row.init)
        let isNewestFirst = sample.column(at: layout.roles[.date])?.isNewestFirst == true
        return WordSpread(oldestFirst: isNewestFirst ? rows.reversed() : rows)
    }

    private static func isCode(_ word: String) -> Bool {
        word.utf8.count <= longestCode
    }
}
