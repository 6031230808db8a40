import CoreDomain

/// Writes the accounts of a `MoveInPlan`, with their transactions and transfers.
///
/// Each record is noted as an imported row. That keeps it from moving in twice, and makes the
/// bank's own row for it a lookalike.
struct AccountMover {
    /// What is carried from one account to the next.
    private struct Progress {
        var outcome: MoveInOutcome
        var categoriser: RowCategoriser
        var tagSpeller: MovedTagSpeller
        /// The first side of each transfer, by its number, until the second is saved.
        var waitingSides: [Int: Transaction] = [:]
        var newIDs: [Int: Transaction.ID] = [:]
    }

    let accounts: any AccountStore
    let transactions: any TransactionStore
    let categories: any CategoryStore
    let tags: any TagStore
    let rules: any RuleStore
    let importedRows: any ImportedRowStore

    /// Returns the id of each new transaction, by the `exportedID` of its record.
    func move(
        _ plan: MoveInPlan,
        recordingIn outcome: inout MoveInOutcome
    ) throws -> [Int: Transaction.ID] {
        let categoriser = try RowCategoriser(
            rules: rules,
            categories: categories,
            tidiesPayees: false
        )
        var progress = Progress(
            outcome: outcome,
            categoriser: categoriser,
            tagSpeller: try MovedTagSpeller(tags)
        )

        let recordsByAccount = Dictionary(grouping: plan.records, by: \.account)
        for account in plan.accounts {
            try Task.checkCancellation()
            try move(account, with: recordsByAccount[account.name, default: []], &progress)
        }

        outcome = progress.outcome
        outcome.notes += progress.categoriser.warnings.map { warning in
            MoveInNote(place: MoveInNote.Place(), subject: .warning(warning))
        }
        return progress.newIDs
    }

    private func move(
        _ foreign: Account,
        with records: [ForeignRecord],
        _ progress: inout Progress
    ) throws {
        let existing = try accounts.all().first { Name.isSame($0.name, foreign.name) }
        let account =
            try existing.map { try adopt($0, as: foreign, &progress.outcome) }
            ?? accounts.save(foreign)

        let finder = MovedRecordFinder(importedRows: importedRows)
        let found = try finder.sort(records, against: account)
        if let existing, !found.newRecords.isEmpty {
            try existing.requireOpen()
        }
        try note(found.matches, in: account, &progress.outcome)
        let added = try add(found.newRecords, to: account, &progress)

        let movement = found.newRecords.reduce(0) { sum, record in sum + record.amount }
        progress.outcome.accounts.append(
            MoveInOutcome.AccountOutcome(
                name: account.name,
                kind: account.kind,
                isNew: existing == nil,
                added: added,
                duplicates: records.count - found.newRecords.count,
                balance: Money(account.balance.minorUnits + movement, account.currency)
            )
        )
    }

    /// An account that has no money in it yet takes the file's opening balance.
    private func adopt(
        _ existing: Account,
        as foreign: Account,
        _ outcome: inout MoveInOutcome
    ) throws -> Account {
        guard existing.currency == foreign.currency else {
            throw AccountsError.moveIn(.otherCurrency(existing, found: foreign.currency))
        }
        guard existing.opening != foreign.opening else { return existing }

        guard existing.opening.minorUnits == 0, existing.movement == 0, !existing.isClosed else {
            let subject = MoveInNote.Subject.openingBalanceKept(
                account: existing.name,
                insteadOf: foreign.opening
            )
            outcome.notes.append(MoveInNote(place: MoveInNote.Place(), subject: subject))
            return existing
        }

        var account = existing
        account.opening = foreign.opening
        account.openedOn = min(existing.openedOn, foreign.openedOn)
        outcome.setsOpeningBalance = true
        return try accounts.save(account)
    }

    /// A match on the day and amount alone may be wrong, so the user is told of each.
    private func note(
        _ matches: [Matching<ForeignRecord, TransactionDigest>.Pair],
        in account: Account,
        _ outcome: inout MoveInOutcome
    ) throws {
        for match in matches where match.left.wording != match.right.wording {
            let subject = MoveInNote.Subject.alreadyInBooks(match.right.id)
            outcome.notes.append(MoveInNote(place: match.left.place, subject: subject))
        }
        let rows = matches.map { match in
            importedRow(for: match.left, amount: match.left.amount, as: match.right.id)
        }
        try importedRows.note(rows, in: account)
    }

    /// Returns how many transactions it added.
    private func add(
        _ records: [ForeignRecord],
        to account: Account,
        _ progress: inout Progress
    ) throws -> Int {
        let piecesOfRecords = records.map { $0.pieces(in: account.currency) }
        var rows = piecesOfRecords.joined().map(\.row)
        try progress.categoriser.categorise(&rows)

        var imported: [ImportedRow] = []
        for (record, pieces) in zip(records, piecesOfRecords) {
            for (position, piece) in pieces.enumerated() {
                var transaction = rows[imported.count].transaction(in: account)
                transaction.originalPayee = record.originalPayee.nonBlank
                transaction.tags = try record.tags.map { try progress.tagSpeller.spelling(of: $0) }
                let saved = try transactions.save(transaction)
                if let exportedID = record.exportedID {
                    progress.newIDs[exportedID] = saved.id
                }
                if let number = piece.transferNumber {
                    try link(saved, asTransfer: number, &progress)
                }

                // The bank knows only the record's total, for which its first piece stands.
                let amount = position == 0 ? record.amount : 0
                imported.append(importedRow(for: record, amount: amount, as: saved.id))
            }
        }
        try importedRows.note(imported, in: account)
        return imported.count
    }

    private func link(_ side: Transaction, asTransfer number: Int, _ progress: inout Progress)
        throws
    {
        guard let other = progress.waitingSides[number], other.accountID != side.accountID else {
            progress.waitingSides[number] = side
            return
        }
        progress.waitingSides[number] = nil
        try TransferLinker(transactions).link(other, side)
        progress.outcome.transfers += 1
    }

    private func importedRow(
        for record: ForeignRecord,
        amount: Int,
        as id: Transaction.ID
    ) -> ImportedRow {
        ImportedRow(
            transactionID: id,
            origin: .movedIn,
            date: record.date,
            amount: amount,
            fingerprint: record.fingerprint
        )
    }
}

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.accountMover`, instead of for its ports.
    var accountMover: AccountMover {
        AccountMover(
            accounts: accounts,
            transactions: transactions,
            categories: categories,
            tags: tags,
            rules: rules,
            importedRows: importedRows
        )
    }
}
