import CoreDomain

/// Moves money between two accounts, as two transactions that point at each other.
struct TransferUseCase: Sendable {
    let books: Books
    let time: any TimeSource
    /// What both sides show as their payee.
    let payee: String

    /// The change's value is the side that leaves, then the side that arrives.
    func execute(_ draft: TransferDraft, consent: Consent) async -> ConsentResult<[Transaction]> {
        await books.change(\.accounts, \.transactions) { accounts, transactions in
            let source = try AccountLookup(accounts).openAccount(named: draft.from)
            let target = try AccountLookup(accounts).openAccount(named: draft.to)
            guard source.id != target.id else { throw AccountsError.sameAccount }
            let sent = try Money(typed: draft.amount, source.currency)
            let received = try amountReceived(typed: draft.received, in: target, for: sent)

            let leavesOn = draft.date ?? time.today
            let arrivesOn = draft.arrives ?? leavesOn
            let questions: [ConsentQuestion?] = [
                .ifFar(leavesOn, today: time.today),
                .ifFar(arrivesOn, today: time.today),
                .ifEarly(arriving: arrivesOn, leaving: leavesOn),
            ]
            if let question = consent.firstUnanswered(of: questions) {
                return .needsConsent(question)
            }

            let sides = try TransferLinker(transactions).link(
                transactions.save(side(of: draft, in: source, on: leavesOn, amount: sent.negated)),
                transactions.save(side(of: draft, in: target, on: arrivesOn, amount: received))
            )
            return .done(Change(sides, .transferred(sent, from: source, to: target)))
        }
    }

    /// In one currency, what is sent arrives. Between two, the user must say what arrives.
    private func amountReceived(typed: String, in target: Account, for sent: Money) throws -> Money
    {
        let received = try typed.nonBlank.map { try Money(typed: $0, target.currency) } ?? sent
        guard sent.minorUnits > 0, received.minorUnits > 0 else {
            throw AccountsError.notPositive
        }
        guard received.currency == target.currency else {
            throw AccountsError.receivedMissing(target.currency)
        }
        guard sent.currency != target.currency || received == sent else {
            throw AccountsError.receivedDiffers
        }
        return received
    }

    private func side(
        of draft: TransferDraft,
        in account: Account,
        on date: CalendarDay,
        amount: Money
    ) -> Transaction {
        var side = Transaction(in: account, date: date, amount: amount, payee: payee)
        side.note = draft.note.trimmed
        return side
    }
}
