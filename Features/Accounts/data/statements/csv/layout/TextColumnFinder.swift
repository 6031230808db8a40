/// Chooses the columns of the payee and the note: by their headings, or else by how much they say.
struct TextColumnFinder {
    private let sample: CSVSample
    private let roles: ColumnRoles
    /// The columns that have no role and hold no dates.
    private let free: [CSVColumn]
    /// Those of them with a heading such as "Payee", "Description" or "Memo".
    private let headed: [CSVColumn]
    /// Those of the headed ones that hold words, and not account numbers.
    private let named: [CSVColumn]

    init(sample: CSVSample, roles: ColumnRoles) {
        self.sample = sample
        self.roles = roles
        free = sample.columns(freeOf: roles).filter { !$0.holdsDates }
        headed = free.filter { $0.heading.names(.payee) }
        named = headed.filter { !$0.holdsCodes }
    }

    func textColumns() -> TextColumns {
        let ordered = named.isEmpty ? orderedByWordiness() : orderedByHeading()
        var columns = TextColumns()

        if let chosenPayee = roles[.payee] {
            columns.payeeThenNotes = [chosenPayee] + ordered.map(\.index)
        } else {
            columns.payeeThenNotes = droppingOwnName(from: ordered).map(\.index)
            columns.identifying = identifyingColumns().map(\.index)
            columns.payer =
                free.first { column in
                    column.heading.namesPayer && !column.holdsCodes
                }?.index
        }
        if let chosenNote = roles[.note] {
            columns.payeeThenNotes.append(chosenNote)
        }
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

    /// Of two parties, the one that never changes is the user.
    ///
    ///     Auftraggeber;Empfänger
    ///     Me;Lidl
    ///     Me;Aldi
    private func droppingOwnName(from ordered: [CSVColumn]) -> [CSVColumn] {
        let hasTwoParties = named.count(where: \.heading.namesParty) > 1
        guard hasTwoParties, ordered[0].isConstant, !ordered[1].isConstant else { return ordered }
        return Array(ordered.dropFirst())
    }

    /// "Payee" comes before "Description", and that comes before "Additional description".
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
        return named.sorted { first, second in
            (rank(first.heading), first.heading.wordCount, first.index)
                < (rank(second.heading), second.heading.wordCount, second.index)
        }
    }

    /// Without headings, the payee is the first column that says at least half as much as any.
    private func orderedByWordiness() -> [CSVColumn] {
        let withoutCodes = free.filter { !$0.holdsCodes }
        let highestWordiness = withoutCodes.map(\.wordiness).max() ?? 0
        func saysMuch(_ column: CSVColumn) -> Bool {
            column.wordiness * 2 >= highestWordiness && !column.holdsCodes
        }
        let wordy = free.filter { $0.wordiness > 0 }
        return wordy.filter(saysMuch) + wordy.filter { !saysMuch($0) }
    }
}
