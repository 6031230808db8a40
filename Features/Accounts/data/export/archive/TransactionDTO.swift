/// A transaction in the JSON export.
struct TransactionDTO: Codable {
    let id: Int
    let account: String
    let date: String
    let amount: String
    let currency: String
    let payee: String
    let originalPayee: String?
    let note: String
    let status: String
    let category: String?
    let splits: [SplitDTO]
    let tags: [String]?
    /// The id of a transfer's other side.
    let transfer: Int?

    init(_ transaction: Transaction) {
        id = transaction.id
        account = transaction.accountName
        date = transaction.date.description
        amount = transaction.amount.decimal
        currency = transaction.amount.currency.code
        payee = transaction.payee
        originalPayee = transaction.originalPayee
        note = transaction.note
        status = transaction.status.rawValue
        category = transaction.category
        splits = transaction.splits.map(SplitDTO.init)
        tags = transaction.tags
        transfer = transaction.counterpart?.id
    }

    func record(in account: Account) throws -> ForeignRecord {
        var record = try ForeignRecord(
            place: MoveInNote.Place(),
            account: account.name,
            date: ArchiveDTO.day(date),
            payee: payee,
            originalPayee: originalPayee ?? "",
            note: note,
            status: ArchiveDTO.require(Transaction.Status(rawValue: status)),
            parts: parts(of: Money(decimal: amount, account.currency)),
            exportedID: id
        )
        record.addTags(tags ?? [])
        return record
    }

    private func parts(of total: Money) throws -> [ForeignRecord.Part] {
        if let transfer {
            let purpose = ForeignRecord.Purpose.numberedTransfer(min(id, transfer))
            return [ForeignRecord.Part(amount: total.minorUnits, purpose: purpose)]
        }
        guard !splits.isEmpty else {
            return [ForeignRecord.Part(amount: total.minorUnits, purpose: .category(category))]
        }
        return try splits.splits(of: total).map { split in
            ForeignRecord.Part(amount: split.amount.minorUnits, purpose: .category(split.category))
        }
    }
}
