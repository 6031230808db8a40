/// Lists what else the columns that have no role could be. If the rows do not add up to the
/// file's balances, each of these is tried, and those that add up better are offered.
///
///     Amount  Charged      "Charged" could be the amount, or a fee
///     Amount  Phase        "Phase" could be a status
struct OtherReadingFinder {
    /// A column of statuses has at most this many different words.
    private static let mostWords = 6

    let sample: CSVSample
    let layout: CSVLayout

    func answers(keeping earlier: ColumnChoice?) -> [StatementAnswer] {
        let changes = sample.columns(freeOf: layout.roles).flatMap { column in
            possibleRoles(of: column).map { role in
                ColumnChoice(columns: [role: String(column.index + 1)])
            }
        }
        let all = changes + [withoutFee].compactMap(\.self)
        return all.map { change in .columns(earlier?.changed(by: change) ?? change) }
    }

    private func possibleRoles(of column: CSVColumn) -> [ColumnRole] {
        guard column.filledCount > 0, !column.holdsDates else { return [] }

        if column.looksLikeMoney {
            return column.isMostlyFilled ? [.amount, .fee] : [.fee]
        }
        let isPayee = column.index == layout.textColumns.payeeThenNotes.first
        let hasFewWords = column.distinctCount > 1 && column.words.count <= Self.mostWords
        return hasFewWords && !isPayee ? [.status] : []
    }

    private var withoutFee: ColumnChoice? {
        layout.roles.column(for: .fee) == nil
            ? nil : ColumnChoice(columns: [.fee: ColumnChoice.noColumn])
    }
}
