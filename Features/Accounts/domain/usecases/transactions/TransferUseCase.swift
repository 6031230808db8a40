import CoreDomain

struct TransferUseCase: Sendable {
    let repository: any BooksRepository
    let time: any TimeSource

    /// Returns the side that leaves, then the side that arrives.
    func execute(_ draft: TransferDraft, consent: Consent) async -> Result<
        Change<[Transaction]>, AccountsError
    > {
        await repository.change { books in
            let (from, to) = try (
                books.openAccount(named: draft.from), books.openAccount(named: draft.to)
            )
            guard from.id != to.id else { throw AccountsError.sameAccount }
            let sent = try Money(typed: draft.amount, from.currency)
            let received =
                try draft.received.nonBlank.map { try Money(typed: $0, to.currency) } ?? sent
            guard sent.minorUnits > 0, received.minorUnits > 0 else {
                throw AccountsError.notPositive
            }
            guard received.currency == to.currency else {
                throw AccountsError.receivedMissing(to.currency)
            }
            guard from.currency != to.currency || received == sent else {
                throw AccountsError.receivedDiffers
            }
            let date = draft.date ?? time.today
            let arrives = draft.arrives ?? date
            for day in [date, arrives] { try consent.allow(day, today: time.today) }
            try consent.allowTransfer(leaving: date, arriving: arrives)

            func side(_ account: Account, _ date: CalendarDay, _ amount: Money) throws
                -> Transaction
            {
                var side = Transaction(in: account, date: date, amount: amount, payee: "Transfer")
                side.note = draft.note.trimmed
                return try books.save(side)
            }
            let sides = try books.pair(side(from, date, sent.negated), side(to, arrives, received))
            return Change(sides, "Transferred \(sent) from \(from.name) to \(to.name)")
        }
    }
}
