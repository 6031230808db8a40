import CoreFiles

/// What a row looks like, before it is known which column is which.
extension CSVRow {
    var filledCount: Int { cells.count { !$0.isEmpty } }

    /// Its cells, taken as headings.
    var headings: [Heading] { cells.prefix(CSVSample.columnLimit).map(Heading.init) }

    var indexOfFirstDate: Int? { cells.firstIndex { WrittenDate($0) != nil } }

    var holdsOnlyWords: Bool {
        cells.allSatisfy { cell in WrittenDate(cell) == nil && WrittenAmount(cell) == nil }
    }

    /// Whether it has a date in one cell and an amount in another.
    var looksLikeTransaction: Bool {
        guard let dateIndex = indexOfFirstDate else { return false }
        return cells.indices.contains { index in
            index != dateIndex && WrittenAmount(cells[index]) != nil
        }
    }

    /// Whether its words name a date and one more part of a transaction, as `Datum;Betrag` does.
    var looksLikeHeader: Bool {
        guard holdsOnlyWords, filledCount > 1 else { return false }

        let known = headings.filter(\.isKnown)
        let namesDate = known.contains { $0.names(.date) }
        let namesMore = known.contains { $0.names(.amount, .debit, .credit, .payee, .balance) }
        return known.count > 1 && namesDate && namesMore
    }
}
