import CoreDomain

/// Two rows that may be one movement of money, seen on two statements.
struct LikelyTransfer: Equatable, Sendable, Identifiable {
    let sent: Transaction
    let received: Transaction

    var id: Int { sent.id }
    var ids: (Int, Int) { (sent.id, received.id) }
}

struct FindTransfersUseCase: Sendable {
    static let limit = 500

    let books: Books

    /// Newest first.
    func execute() async -> Result<[LikelyTransfer], AccountsError> {
        await books.read(\.accounts, \.transactions, \.importedRows) {
            accounts,
            transactions,
            importedRows in
            let finder = TransferFinder(accounts: accounts, importedRows: importedRows)
            let lookup = TransactionLookup(accounts, transactions)
            let always = CalendarDay(ordinal: .min)...CalendarDay(ordinal: .max)
            var taken = Set<Int>()
            return try accounts.all().filter { !$0.isClosed }
                .flatMap { try finder.likelyTransfers(of: $0, in: always) }
                .filter { $0.0.amount < 0 && taken.insert($0.1.id).inserted }
                .sorted { ($0.0.date, $0.0.id) > ($1.0.date, $1.0.id) }.prefix(Self.limit)
                .map {
                    try LikelyTransfer(
                        sent: lookup.editable($0.0.id),
                        received: lookup.editable($0.1.id)
                    )
                }
        }
    }
}
