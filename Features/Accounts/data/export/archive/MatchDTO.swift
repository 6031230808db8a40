/// In the JSON export, the bank's row that the transaction with this id was matched to.
struct MatchDTO: Codable {
    let id: Int
    let account: String
    let date: String
    let amount: String
    let payee: String
    let originalPayee: String?
    let note: String
    let status: String
    let category: String?
    let splits: [SplitDTO]
    let tags: [String]
    let wasUncleared: Bool

    init(_ match: EntryMatch) {
        let row = match.bankRow
        id = match.id
        account = row.accountName
        date = row.date.description
        amount = row.amount.decimal
        payee = row.payee
        originalPayee = row.originalPayee
        note = row.note
        status = row.status.rawValue
        category = row.category
        splits = row.splits.map(SplitDTO.init)
        tags = row.tags
        wasUncleared = match.wasUncleared
    }

    func match(in account: Account) throws -> ExportedExtras.Match {
        let total = try Money(decimal: amount, account.currency)
        var row = Transaction(
            in: account,
            date: try ArchiveDTO.day(date),
            amount: total,
            payee: payee
        )
        row.originalPayee = originalPayee
        row.note = note
        row.status = try ArchiveDTO.require(Transaction.Status(rawValue: status))
        row.splits = try splits.splits(of: total)
        row.category = splits.isEmpty ? try category.map(Name.category) : nil
        row.tags = try Tag.checked(tags)
        return ExportedExtras.Match(entryID: id, bankRow: row, wasUncleared: wasUncleared)
    }
}
