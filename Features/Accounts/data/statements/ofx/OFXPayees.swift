/// Takes the payee from the memo, where a bank puts the kind of transaction in the name.
///
///     <NAME>Point of sale<MEMO>Bakery
enum OFXPayees {
    /// A bank has a handful of kinds, and this many rows show them.
    private static let sampledRows = 1000
    /// A name in another language is a kind if it heads most rows, and this many different memos.
    private static let fewestMemosOfAKind = 3

    static func preferMemos(in rows: inout [WrittenStatement.Row]) {
        let kinds = kinds(in: rows.prefix(sampledRows))
        guard !kinds.isEmpty else { return }

        for index in rows.indices {
            let name = rows[index].payee
            let memo = rows[index].note
            guard kinds.contains(name), memo != name, memo.contains(where: \.isLetter) else {
                continue
            }
            // The name still identifies the row, as it did for those that are already imported.
            rows[index].fingerprint = Fingerprint(of: name)
            rows[index].originalPayee = "\(name) \(memo)"
            rows[index].payee = memo
            rows[index].note = name
        }
    }

    private static func kinds(in rows: ArraySlice<WrittenStatement.Row>) -> Set<String> {
        let rowsByName = Dictionary(grouping: rows.filter { !$0.note.isEmpty }, by: \.payee)
        let kinds = rowsByName.filter { name, named in
            let memoCount = Set(named.map { CellWords($0.note).bytes }).count
            let headsMostRows = named.count * 2 > rows.count && memoCount >= fewestMemosOfAKind
            return headsMostRows || Vocabulary.namesKind(name)
        }
        return Set(kinds.keys)
    }
}
