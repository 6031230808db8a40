/// Chooses the columns of the payee and the note.
///
/// The payee is the column that tells the rows apart. Headings give the order, but a column of
/// numbers, of kinds of transaction or of the user's own name goes to the back.
///
///     Text;         Details;    Account
///     Direct debit; Bakery;     111222333
///     Direct debit; Waterworks; 111222333
struct TextColumnFinder {
    /// Two rows may well have the same shop, but a text that is in three says little.
    private static let fewestRowsThatShowAConstant = 3
    /// The rank of headings such as "Description". Those after it, such as "Text", are vaguer.
    private static let descriptionRank = 1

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
    /// How many different texts the most telling of all these has.
    private let mostVariety: Int

    init(sample: CSVSample, roles: ColumnRoles) {
        self.sample = sample
        self.roles = roles
        free = sample.columns(freeOf: roles).filter { !$0.holdsDates }
        headed = free.filter { $0.heading.names(.payee) }
        named = headed.filter { !$0.holdsCodes }
        unheaded = free.filter { column in
            let heading = column.heading
            return !heading.isKnown && !heading.isDescriptive && column.holdsNames
                && !column.holdsCodes
        }
        mostVariety = (named.filter(\.holdsNames) + unheaded).map(\.variety).max() ?? 0
    }

    func textColumns() -> TextColumns {
        let ordered = named.isEmpty ? orderedByWordiness() : orderedByHeading()
        var columns = TextColumns()

        if let chosenPayee = roles[.payee] {
            columns.payeeThenNotes = [chosenPayee] + ordered.map(\.index)
        } else {
            columns.payeeThenNotes = droppingOwnName(from: ordered).map(\.index)
            columns.identifying = identifyingColumns().map(\.index)
            columns.payer = free.first { $0.heading.namesPayer && !$0.holdsCodes }?.index
            findOwnName(for: &columns)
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
        return ordered.filter { column in !(column.heading.namesParty && column.isConstant) }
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
                if names.count == 1 {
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

        let telling = ranked.filter(tellsRowsApart)
        let others = ranked.filter { !tellsRowsApart($0) }
        guard !telling.contains(where: \.isMostlyFilled) else { return telling + others }

        let standIns = unheaded.filter(tellsRowsApart)
        let parties = telling.filter(\.heading.namesParty)
        return parties + standIns + telling.filter { !$0.heading.namesParty } + others
    }

    /// Without headings, the payee is the first column that tells the rows apart and is not much
    /// less wordy than any other.
    private func orderedByWordiness() -> [CSVColumn] {
        let wordy = free.filter { $0.wordiness > 0 }
        let likely = wordy.filter { column in
            !column.holdsCodes && column.holdsNames && !column.heading.isDescriptive
                && tellsRowsApart(column)
        }
        let highestWordiness = likely.map(\.wordiness).max() ?? 0
        let first = likely.filter { $0.wordiness * Self.wordinessTolerance >= highestWordiness }

        let rest = wordy.filter { column in !first.contains { $0.index == column.index } }
        return first + rest.filter { !$0.holdsCodes } + rest.filter(\.holdsCodes)
    }

    private func tellsRowsApart(_ column: CSVColumn) -> Bool {
        // A column that is empty so far keeps its place, for the rows further down.
        guard column.filledCount > 0 else { return true }
        guard column.wordiness > 0, !column.holdsCardNumbers else { return false }

        let heading = column.heading
        if heading.namesParty, !heading.isBareName {
            return true
        }
        let isConstant = column.isConstant && column.filledCount >= Self.fewestRowsThatShowAConstant
        let kindCount = column.cells.count(where: Vocabulary.namesKind)
        guard !isConstant, kindCount * 2 <= column.filledCount else { return false }

        // It fails if it repeats itself, while a rival has half as many texts again.
        let variety = column.variety
        return variety == column.filledCount || variety * 3 > varietyOfRivals(to: heading) * 2
    }

    /// A description may well repeat a shop, so only another description can outdo it.
    private func varietyOfRivals(to heading: Heading) -> Int {
        guard let rank = heading.rank(as: .payee), rank <= Self.descriptionRank else {
            return mostVariety
        }
        let rivals = named.filter { $0.heading.rank(as: .payee) == rank }
        return rivals.map(\.variety).max() ?? 0
    }
}
