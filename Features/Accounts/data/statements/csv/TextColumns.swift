/// The columns that give the payee and the note.
struct TextColumns {
    /// The first of these that a row fills is its payee, and the others are its note.
    var all: [Int] = []
    /// Where the cells decided the order, the bank's next file may give another. A row is then known by all of these.
    var identifying: [Int] = []
    /// Names the other party when money comes in.
    var payer: Int?
}

extension TextColumns {
    init(_ sample: CSVSample, roles: CSVLayout.Roles) {
        let free = sample.columns.filter { !roles.values.contains($0.index) && !$0.holdsDates }
        let headed = free.filter { $0.heading.names(.payee) }
        let named = headed.filter { !$0.holdsCodes }
        var found = named.isEmpty ? Self.byWordiness(free) : Self.byHeading(named)
        if roles[.payee] == nil {
            payer = free.first { $0.heading.namesPayer && !$0.holdsCodes }?.index
            identifying =
                (named.isEmpty
                ? sample.columns.filter { $0.wordiness > 0 && !$0.holdsDates }
                : headed.count(where: \.namesParty) > 1 ? headed : []).map(\.index)
                .sorted()
            // Of two parties, the one that never changes is the user.
            if named.count(where: \.namesParty) > 1, found[0].isConstant, !found[1].isConstant {
                found.removeFirst()
            }
        }
        all = ([roles[.payee]] + found.map(\.index) + [roles[.note]]).compactMap(\.self)
    }

    /// Of "Description" and "Additional description", the plainer heading is the main one. Beside a counterparty, a
    /// mere "Name" is the user's.
    private static func byHeading(_ columns: [CSVColumn]) -> [CSVColumn] {
        let hasParty = columns.contains { $0.namesParty && !$0.heading.isMereName }
        func order(_ column: CSVColumn) -> (Int, Int, Int) {
            let isLast = column.heading.namesPayer || column.heading.isMereName && hasParty
            return (
                isLast ? 9 : column.heading.rank(as: .payee) ?? 9, column.heading.wordCount,
                column.index
            )
        }
        return columns.sorted { order($0) < order($1) }
    }

    /// Without headings, the payee is the first column that tells about as much as any.
    private static func byWordiness(_ columns: [CSVColumn]) -> [CSVColumn] {
        let most = columns.filter { !$0.holdsCodes }.map(\.wordiness).max() ?? 0
        func tellsMuch(_ column: CSVColumn) -> Bool {
            column.wordiness * 2 >= most && !column.holdsCodes
        }
        let wordy = columns.filter { $0.wordiness > 0 }
        return wordy.filter(tellsMuch) + wordy.filter { !tellsMuch($0) }
    }
}

extension CSVColumn {
    fileprivate var namesParty: Bool { heading.rank(as: .payee) == 0 && !heading.namesPayer }
}
