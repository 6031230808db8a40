import CoreDomain

@testable import Accounts

extension FakeBooks {
    func importedRows(of account: Account, in days: ClosedRange<CalendarDay>) -> [ImportedRow] {
        pages.imported[account.id, default: []].filter { days.contains($0.date) }
    }

    func entries(of account: Account, in days: ClosedRange<CalendarDay>, imported: Bool) -> [Entry]
    {
        let ids = Set(pages.imported[account.id, default: []].map(\.transactionID))
        return all(
            TransactionFilter(accountID: account.id, from: days.lowerBound, to: days.upperBound)
        )
        .reversed().filter { ids.contains($0.id) == imported }.map {
            Entry(
                id: $0.id,
                date: $0.date,
                amount: $0.amount.minorUnits,
                fingerprint: Fingerprint(of: $0.payee),
                isPlain: $0.splits.isEmpty && $0.counterpart == nil
            )
        }
    }

    func add(_ rows: [BankStatement.Row], to account: Account, from origin: StatementOrigin) {
        note(
            rows.map { (id: save($0.transaction(in: account)).id, row: $0) },
            in: account,
            from: origin
        )
    }

    func note(
        _ rows: some Sequence<(id: Int, row: BankStatement.Row)>,
        in account: Account,
        from origin: StatementOrigin
    ) {
        for (id, row) in rows {
            pages.imported[account.id, default: []].append(
                ImportedRow(
                    transactionID: id,
                    origin: origin,
                    date: row.date,
                    amount: row.amount,
                    fingerprint: row.fingerprint,
                    bankID: row.bankID
                )
            )
        }
    }

    func bankedMovement(of account: Account, through day: CalendarDay, unclearedBefore: CalendarDay)
        -> Int
    {
        all(TransactionFilter(accountID: account.id, to: day))
            .filter { $0.status != .uncleared || $0.date < unclearedBefore }.map(
                \.amount.minorUnits
            ).reduce(0, +)
    }

    func answers(for account: Account, layout: String) -> [StatementAnswer] {
        pages.answers[account.id]?[layout]?.all ?? []
    }

    func remember(_ answer: StatementAnswer, for account: Account, layout: String) {
        pages.answers[account.id, default: [:]][layout, default: StatementAnswers()].add(answer)
    }

    func bankLinks() -> [BankLink] {
        pages.links.map {
            BankLink(
                remote: $0.remote,
                accountID: $0.accountID,
                syncedThrough: $0.syncedThrough,
                checkedAt: visits.checks[$0.accountID]
            )
        }
    }

    func save(_ link: BankLink) {
        pages.links.removeAll { $0.accountID == link.accountID || $0.remote == link.remote }
        pages.links.append(
            BankLink(
                remote: link.remote,
                accountID: link.accountID,
                syncedThrough: link.syncedThrough
            )
        )
        if let time = link.checkedAt { visits.checks[link.accountID] = time }
    }

    func bankRequests(in times: ClosedRange<Timestamp>) -> Int {
        visits.requests.count(where: times.contains)
    }
    func noteBankRequest(at time: Timestamp) { visits.requests.append(time) }
}
