extension BankStatement {
    /// Pairs each row with the same row of an earlier statement. In a file an id counts only together with the day and
    /// the amount, because banks reuse ids, leave them out and number each file afresh.
    func recognised(among earlier: [ImportedRow]) -> Matching<Row, ImportedRow> {
        func id(_ row: ImportedRow) -> String { row.origin == origin ? row.bankID : "" }
        var seen = Matching(rows, earlier)
        guard rows.contains(where: { !$0.bankID.isEmpty }),
            earlier.contains(where: { !id($0).isEmpty })
        else {
            seen.pair(\.wording, \.wording)
            return seen
        }
        if origin == .server { seen.pair({ $0.bankID.isEmpty ? nil : $0.bankID }, id) }
        seen.pair({ $0.wording.with(id: $0.bankID) }, { $0.wording.with(id: id($0)) })
        let twin = twin(in: seen, id: id)
        seen.pair({ $0.wording == twin ? nil : $0.wording }, \.wording)
        seen.pair(
            { MatchKey($0.date, $0.amount).with(id: $0.bankID) },
            { MatchKey($0.date, $0.amount).with(id: id($0)) }
        )
        return seen
    }

    /// Equal rows with different ids are usually one row, renumbered. But a statement that starts or ends in the middle
    /// of a day can part two equal purchases: then they are the only such pair, and no id has moved to another row.
    private func twin(in seen: Matching<Row, ImportedRow>, id: (ImportedRow) -> String) -> MatchKey?
    {
        let unclaimed = seen.unclaimed.filter { !id($0).isEmpty }
        let (wordings, ids) = (Set(unclaimed.map(\.wording)), Set(unclaimed.map(id)))
        let open = seen.unpaired
        let alike = open.filter { wordings.contains($0.wording) }
        guard let row = alike.first,
            alike.allSatisfy({ $0.wording == row.wording && !$0.bankID.isEmpty }),
            row.date == days?.lowerBound || row.date == days?.upperBound,
            !open.contains(where: { ids.contains($0.bankID) })
        else { return nil }
        return row.wording
    }
}
