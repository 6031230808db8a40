/// Says whether a column of text tells the rows apart well enough to be the payee.
///
///     Description       Details
///     Card payment      Bakery
///     Card payment      Waterworks   the first column repeats itself, and the second does not
struct PayeeColumnJudge {
    /// Two rows may well have the same shop, but a text that is in three says little.
    private static let fewestRowsThatShowAConstant = 3
    /// From this many rows on, kinds of transaction repeat far more often than names do.
    private static let fewestRowsThatShowRepeats = 10
    /// The rank of headings such as "Description". Those after it, such as "Text", are vaguer.
    private static let descriptionRank = 1
    /// "Compra com cartão" is a kind of transaction. A longer text has room for a name too.
    private static let mostWordsInKind = 3

    let sample: CSVSample
    let layout: CSVLayout
    /// The columns of text with a heading such as "Payee", "Description" or "Memo".
    let named: [CSVColumn]
    /// The columns of names whose headings are missing or say nothing.
    let unheaded: [CSVColumn]

    func tellsRowsApart(_ column: CSVColumn) -> Bool {
        // A column that is empty so far keeps its place, for the rows further down.
        guard column.filledCount > 0 else { return true }
        guard column.wordiness > 0, !column.holdsCardNumbers else { return false }

        if column.heading.namesParty, !column.heading.isBareName {
            return true
        }
        let isConstant = column.isConstant && column.filledCount >= Self.fewestRowsThatShowAConstant
        let kindCount = column.cells.count(where: Vocabulary.namesKind)
        guard !isConstant, kindCount * 2 <= column.filledCount else { return false }

        let rivals = rivals(of: column)
        return !isOutdone(column, by: rivals) && !isOutdoneInShortFile(column, by: rivals)
    }

    /// The columns that may name the other party while `payee` only names a kind of transaction.
    /// Neither the headings nor so few rows can show which is which.
    ///
    ///     Textalykill;      Skýring
    ///     Debitkortafærsla; Bónus
    ///     Laun;             Acme ehf
    func undecidedRivals(of payee: CSVColumn) -> [CSVColumn] {
        guard payee.cells.count < Self.fewestRowsThatShowRepeats, !payee.heading.namesParty else {
            return []
        }
        let headedAlike = named.filter { $0.holdsNames && !headingDecides(for: payee, over: $0) }
        let unexplained = unheaded.filter { !$0.heading.isSecondary && $0.wordiness > 0 }

        return (headedAlike + unexplained).filter { rival in
            rival.index != payee.index && !rival.isConstant && !rival.holdsAbbreviations
                && tellsRowsApart(rival)
        }
    }

    /// "Description" wins over "Extra description" and "Memo". "Text" is too vague to win over a
    /// memo that every row has.
    private func headingDecides(for payee: CSVColumn, over rival: CSVColumn) -> Bool {
        guard let rank = payee.heading.rank(as: .payee) else { return true }

        if rank == rival.heading.rank(as: .payee) {
            return payee.heading.wordCount < rival.heading.wordCount
        }
        return rank <= Self.descriptionRank || rival.filledCount < rival.cells.count
    }

    /// A description may well repeat a shop, so only another description can outdo it, unless it
    /// is just the bank's own wording.
    private func rivals(of column: CSVColumn) -> [CSVColumn] {
        let otherNamed = named.filter { other in other.index != column.index && other.holdsNames }
        let others = otherNamed + unheaded.filter { $0.index != column.index }
        guard !others.isEmpty,
            let rank = column.heading.rank(as: .payee),
            rank <= Self.descriptionRank,
            !isBanksWording(column)
        else { return others }
        return others.filter { $0.heading.rank(as: .payee) == rank }
    }

    /// Whether it repeats itself, while a rival has half as many texts again.
    private func isOutdone(_ column: CSVColumn, by rivals: [CSVColumn]) -> Bool {
        guard let mostVariety = rivals.map(\.variety).max() else { return false }

        let variety = column.variety
        return variety < column.filledCount && mostVariety * 2 >= variety * 3
    }

    /// A short file has little room for repeats, so there a rival without any is enough.
    private func isOutdoneInShortFile(_ column: CSVColumn, by rivals: [CSVColumn]) -> Bool {
        guard column.cells.count < Self.fewestRowsThatShowRepeats else { return false }

        let distinct = rivals.filter { rival in
            rival.isMostlyFilled && rival.variety == rival.filledCount && !isBanksWording(rival)
        }
        let repeats = !column.heading.isKnown && column.variety < column.filledCount
        if repeats, distinct.contains(where: { $0.filledCount == $0.cells.count }) {
            return true
        }
        return !distinct.isEmpty && isBanksWording(column)
    }

    /// Whether most of its cells are like `Payroll deposit`, `Account: 61 1090 1014 0000` or
    /// `No description`.
    private func isBanksWording(_ column: CSVColumn) -> Bool {
        let count = column.cells.count { Self.isLikeKind($0) || Self.isMostlyDigits($0) }
        return count * 2 > column.filledCount || isMostlyPlaceholder(column)
    }

    /// A placeholder stands beside most rows, and beside both money in and money out.
    private func isMostlyPlaceholder(_ column: CSVColumn) -> Bool {
        let rowsByText = Dictionary(grouping: column.cells.indices) { column.cells[$0] }
        let usual = rowsByText.first { text, rows in
            !text.isEmpty && rows.count * 2 > column.cells.count
        }
        guard let usual else { return false }

        let areMoneyIn = sample.areMoneyIn(by: layout)
        return Set(usual.value.map { areMoneyIn[$0] }).count == 2
    }

    private static func isLikeKind(_ text: String) -> Bool {
        CellWords(text).count <= mostWordsInKind && Vocabulary.mentionsKind(text)
    }

    private static func isMostlyDigits(_ text: String) -> Bool {
        text.utf8.count(where: \.isDigit) > text.count(where: \.isLetter)
    }
}
