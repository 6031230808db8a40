/// Chooses the columns of the payee and the note.
///
/// The payee is the column that tells the rows apart. Headings give the order, but a column of
/// numbers, of kinds of transaction or of the user's own name goes to the back.
///
///     Text;         Details;    Account
///     Direct debit; Bakery;     111222333
///     Direct debit; Waterworks; 111222333
struct TextColumnFinder {
    /// A column of names may have this many times fewer letters than one of long references.
    private static let wordinessTolerance = 3

    private let sample: CSVSample
    private let roles: ColumnRoles
    /// The columns that have no role and hold no dates.
    private let free: [CSVColumn]
    /// Those of them with a heading such as "Payee", "Description" or "Memo".
    private let headed: [CSVColumn]
    /// Those of the headed ones that hold words, and not account numbers.
    private let named: [CSVColumn]
    /// The columns of names whose headings are missing or say nothing.
    private let unheaded: [CSVColumn]
    private let judge: PayeeColumnJudge

    init(sample: CSVSample, layout: CSVLayout) {
        self.sample = sample
        roles = layout.roles
        free = sample.columns(freeOf: layout.roles).filter { !$0.holdsDates }
        headed = free.filter { $0.heading.names(.payee) }
        named = headed.filter { !$0.holdsCodes }
        unheaded = free.filter { column in
            let heading = column.heading
            let saysNothing = !heading.isKnown || (heading.namesOnlySide && column.wordiness > 0)
            return saysNothing && !heading.isDescriptive && column.holdsNames && !column.holdsCodes
        }
        judge = PayeeColumnJudge(sample: sample, layout: layout, named: named, unheaded: unheaded)
    }

    func textColumns() -> TextColumns {
        let ordered = named.isEmpty ? orderedByWordiness() : orderedByHeading()
        var columns = TextColumns()

        if let chosenPayee = roles[.payee] {
            columns.payeeThenNotes = [chosenPayee] + ordered.map(\.index)
        } else {
            let texts = droppingOwnName(from: ordered)
            columns.payeeThenNotes = texts.map(\.index)
            columns.identifying = identifyingColumns().map(\.index)
            columns.payer = free.first { $0.heading.namesPayer && !$0.holdsCodes }?.index
            columns.rivals = rivals(of: ordered).map(\.index)
            findOwnName(for: &columns)
            if columns.ownName == nil, let payee = texts.first(where: { $0.filledCount > 0 }) {
                columns.payeeParts = judge.undecidedRivals(of: payee).map(\.index)
            }
        }
        if let chosenNote = roles.column(for: .note) {
            columns.payeeThenNotes.append(chosenNote)
        }
        columns.takesNotes = roles[.note] != ColumnRoles.turnedOff
        return columns
    }

    /// Where the cells decided which column is the payee, the bank's next file may decide
    /// otherwise. A row is then recognised by all the columns that could have been chosen.
    private func identifyingColumns() -> [CSVColumn] {
        if named.isEmpty {
            return sample.columns.filter { column in column.wordiness > 0 && !column.holdsDates }
        }
        return headed.count(where: \.heading.namesParty) > 1 ? headed : []
    }

    /// The columns that could as well be the payee, where no heading says that the first is.
    private func rivals(of ordered: [CSVColumn]) -> [CSVColumn] {
        guard let payee = ordered.first, !payee.heading.names(.payee) else { return [] }

        let others = unheaded.filter { column in
            column.index != payee.index && column.isMostlyFilled && judge.tellsRowsApart(column)
        }
        let rivals = ([payee] + others).withoutCopies
        return rivals.count > 1 ? rivals : []
    }

    // MARK: - The user's own name

    /// Of two parties, the one that never changes is the user.
    ///
    ///     Auftraggeber;Empfänger
    ///     Me;Lidl
    ///     Me;Aldi
    private func droppingOwnName(from ordered: [CSVColumn]) -> [CSVColumn] {
        let parties = named.filter(\.heading.namesParty)
        guard parties.contains(where: { !$0.isConstant && $0.filledCount > 0 }) else {
            return ordered
        }
        return ordered.filter { column in
            !column.heading.namesParty || !neverChanges(column, beside: parties)
        }
    }

    /// Rows that name no party, such as balances, do not count as a change.
    private func neverChanges(_ column: CSVColumn, beside parties: [CSVColumn]) -> Bool {
        guard !column.isConstant else { return true }

        return column.words.count == 1
            && parties.contains { other in
                other.words.count > 1 && other.cells.map(\.isEmpty) == column.cells.map(\.isEmpty)
            }
    }

    /// The user's name is the one that changes sides, and is in every row.
    ///
    ///     From, To
    ///     Me,   Ada
    ///     Bo,   Me
    private func findOwnName(for columns: inout TextColumns) {
        let candidates = free.filter { column in
            let heading = column.heading
            return (heading.namesParty || heading.namesPayer || !heading.isExplained)
                && column.holdsNames
        }
        for first in candidates {
            for second in candidates where second.index > first.index {
                let names = Set(first.words).intersection(second.words).filter { name in
                    zip(first.cells, second.cells).allSatisfy { one, other in
                        one == name || other == name || one.isEmpty || other.isEmpty
                    }
                }
                // Two columns may also just repeat one text.
                if names.count == 1, first.cells != second.cells {
                    columns.ownName = names.first
                    columns.parties = [first.index, second.index]
                    return
                }
            }
        }
    }

    // MARK: - Order

    /// "Payee" comes before "Description", and that comes before "Additional description". A
    /// column under an unknown heading steps in where none of those tells most rows apart.
    private func orderedByHeading() -> [CSVColumn] {
        let hasCounterparty = named.contains { column in
            column.heading.namesParty && !column.heading.isBareName
        }
        func rank(_ heading: Heading) -> Int {
            // Beside "Counterparty", a column that is just headed "Name" holds the user's name.
            let isLikelyTheUser = heading.namesPayer || (heading.isBareName && hasCounterparty)
            guard !isLikelyTheUser, let rank = heading.rank(as: .payee) else { return .max }
            return rank
        }
        let ranked = named.sorted { first, second in
            (rank(first.heading), first.heading.wordCount, first.index)
                < (rank(second.heading), second.heading.wordCount, second.index)
        }

        let telling = ranked.filter(judge.tellsRowsApart)
        let others = ranked.filter { column in !telling.contains { $0.index == column.index } }
        guard !telling.contains(where: \.isMostlyFilled) else { return telling + others }

        let standIns = unheaded.filter(judge.tellsRowsApart)
        let parties = telling.filter(\.heading.namesParty)
        return parties + standIns + telling.filter { !$0.heading.namesParty } + others
    }

    /// Without headings, the payee is the first column that tells the rows apart and is not much
    /// less wordy than any other.
    private func orderedByWordiness() -> [CSVColumn] {
        let wordy = free.filter { $0.wordiness > 0 }
        let likely = wordy.filter { column in
            let isAboutKinds = column.heading.isDescriptive || column.heading.names(.direction)
            return !column.holdsCodes && column.holdsNames && !isAboutKinds
                && judge.tellsRowsApart(column)
        }
        let highestWordiness = likely.map(\.wordiness).max() ?? 0
        let first = likely.filter { $0.wordiness * Self.wordinessTolerance >= highestWordiness }

        let rest = wordy.filter { column in !first.contains { $0.index == column.index } }
        return first + rest.filter { !$0.holdsCodes } + rest.filter(\.holdsCodes)
    }
}
