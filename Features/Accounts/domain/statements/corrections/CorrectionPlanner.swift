import CoreDomain

/// What a statement's corrections, and those that came before it, call for.
struct CorrectionPlan {
    /// The rows that go on to be merged as usual.
    var remainingRows: [BankStatement.Row] = []
    /// What happens to the books, in the order in which to apply it.
    var outcomes: [CorrectionOutcome] = []
    var newCorrections: [ImportedCorrection] = []
    /// The rows that get no transaction of their own, but must be known next time.
    var rowsToNote: [ImportedRow] = []
    /// The imported rows that some correction has replaced or deleted.
    var withdrawnRows: Set<ImportedRow> = []
    /// How many rows had been dealt with before.
    var duplicateCount = 0
}

/// Works out a bank's corrections, so that its files give the same books in any order.
///
///     first file:   A Cafe -50     B Hotel -80
///     second file:  A2 Cafe -55, replaces A     B2, deletes B
///
/// In this order, the cafe's transaction becomes -55 and the hotel's is deleted. In the other
/// order, A2 is added and both corrections wait. A and B are then left out when they come.
/// It only reads.
struct CorrectionPlanner {
    private let account: Account
    private let origin: StatementOrigin
    private let transactions: any TransactionStore

    private var plan = CorrectionPlan()
    private var rowsByBankID: [String: [ImportedRow]]
    private var knownCorrections: Set<ImportedCorrection> = []
    /// The corrections whose row has not come yet, by the id that they correct.
    private var waiting: [String: [ImportedCorrection]] = [:]
    /// What earlier steps of the plan have done to each transaction.
    private var lastOutcomes: [Transaction.ID: CorrectionOutcome] = [:]

    static func plan(
        for statement: BankStatement,
        in account: Account,
        transactions: any TransactionStore,
        importedRows: any ImportedRowStore
    ) throws -> CorrectionPlan {
        // Only OFX has corrections, and its ids mean nothing in another format.
        let earlier = statement.origin == .ofx ? try importedRows.corrections(of: account) : []
        guard !earlier.isEmpty || statement.rows.contains(where: { $0.correction != nil }) else {
            return CorrectionPlan(remainingRows: statement.rows)
        }

        let rows = try importedRows.rows(of: account, in: .allDays)
        let ownRows = rows.filter { row in row.origin == statement.origin && !row.bankID.isEmpty }
        var planner = CorrectionPlanner(
            account: account,
            origin: statement.origin,
            transactions: transactions,
            rowsByBankID: Dictionary(grouping: ownRows, by: \.bankID)
        )
        for correction in earlier {
            planner.register(correction)
        }
        for row in statement.rows {
            try planner.take(row)
        }
        planner.leaveOutCorrectedRows()
        planner.reportMissingOriginals(of: statement.rows)
        return planner.plan
    }

    private init(
        account: Account,
        origin: StatementOrigin,
        transactions: any TransactionStore,
        rowsByBankID: [String: [ImportedRow]]
    ) {
        self.account = account
        self.origin = origin
        self.transactions = transactions
        self.rowsByBankID = rowsByBankID
    }

    /// Withdraws the imported row that a correction is about and returns it, or lets it wait.
    @discardableResult
    private mutating func register(_ correction: ImportedCorrection) -> ImportedRow? {
        knownCorrections.insert(correction)

        let candidates = rowsByBankID[correction.correctedID] ?? []
        guard let target = correction.target(among: candidates) else {
            waiting[correction.correctedID, default: []].append(correction)
            return nil
        }
        plan.withdrawnRows.insert(target)
        return target
    }

    private mutating func take(_ row: BankStatement.Row) throws {
        guard let correction = ImportedCorrection(row) else {
            plan.remainingRows.append(row)
            return
        }
        guard !knownCorrections.contains(correction) else {
            plan.duplicateCount += 1
            return
        }
        plan.newCorrections.append(correction)

        // The row is already in the books if it first came without its correction's tags.
        let ownRow = rowsByBankID[row.bankID]?.first(where: correction.isOwnRow)
        let target = register(correction)
        switch correction.action {
        case .replace:
            try replace(target, with: row, alreadyAddedAs: ownRow)
        case .delete:
            for withdrawn in [target, ownRow].compactMap(\.self) {
                try delete(withdrawn)
            }
        }
    }

    private mutating func replace(
        _ target: ImportedRow?,
        with row: BankStatement.Row,
        alreadyAddedAs ownRow: ImportedRow?
    ) throws {
        guard let target else {
            plan.remainingRows.append(row)
            return
        }
        // If the replacement is in the books, or is itself corrected, the old row just goes.
        let isAdded = ownRow != nil && ownRow?.transactionID != target.transactionID
        if isAdded || isAwaited(row) {
            plan.remainingRows.append(row)
            try delete(target)
            return
        }

        note(ImportedRow(row, from: origin, transactionID: target.transactionID))
        guard let transaction = try transaction(of: target) else {
            // The user has deleted it, and a correction does not bring it back.
            plan.duplicateCount += 1
            return
        }
        report(.replacing(transaction, importedAs: target, with: row), on: transaction)
    }

    private mutating func delete(_ row: ImportedRow) throws {
        if let transaction = try transaction(of: row) {
            report(.deleting(transaction), on: transaction)
        }
    }

    /// Takes out the remaining rows that a correction has withdrawn, or has been waiting for.
    private mutating func leaveOutCorrectedRows() {
        let withdrawnKeys = Set(plan.withdrawnRows.compactMap(Self.key))
        let awaited = takeAwaitedRows()

        var kept: [BankStatement.Row] = []
        for row in plan.remainingRows {
            let imported = withoutTransaction(row)
            if let key = Self.key(of: imported), withdrawnKeys.contains(key) {
                plan.duplicateCount += 1
            } else if awaited.contains(imported) {
                note(imported)
                report(.originalSkipped(row.transaction(in: account)))
            } else {
                kept.append(row)
            }
        }
        plan.remainingRows = kept
    }

    /// The remaining rows that corrections have been waiting for. Those corrections stop waiting.
    private mutating func takeAwaitedRows() -> Set<ImportedRow> {
        let rowsByID = Dictionary(
            grouping: plan.remainingRows.map(withoutTransaction),
            by: \.bankID
        )
        var awaited: Set<ImportedRow> = []
        for correction in waiting.values.joined() {
            if let row = correction.target(among: rowsByID[correction.correctedID] ?? []) {
                awaited.insert(row)
                waiting[correction.correctedID]?.removeAll { $0 == correction }
            }
        }
        return awaited
    }

    /// Tells of each new correction whose row is neither in the books nor in this statement.
    private mutating func reportMissingOriginals(of rows: [BankStatement.Row]) {
        let newCorrections = Set(plan.newCorrections)
        for row in rows {
            guard let correction = ImportedCorrection(row),
                newCorrections.contains(correction),
                waiting[correction.correctedID]?.contains(correction) == true
            else { continue }

            // A row that replaces itself, and has not come before, is just a new row.
            if correction.action == .delete || !correction.keepsID {
                let transaction = row.transaction(in: account)
                report(.originalMissing(correction: transaction, correction.action))
            }
        }
    }

    private func isAwaited(_ row: BankStatement.Row) -> Bool {
        let corrections = waiting[row.bankID] ?? []
        return corrections.contains { $0.target(among: [withoutTransaction(row)]) != nil }
    }

    /// The row's transaction, as the plan so far leaves it.
    private func transaction(of row: ImportedRow) throws -> Transaction? {
        switch lastOutcomes[row.transactionID] {
        case .replaced(_, let corrected):
            return corrected
        case .deleted:
            return nil
        default:
            // The user may have moved it to another account, which this bank does not speak for.
            let stored = try transactions.find(row.transactionID)
            return stored?.accountID == account.id ? stored : nil
        }
    }

    /// Adds a step to the plan, and keeps track of the transaction that it changes.
    private mutating func report(_ outcome: CorrectionOutcome, on transaction: Transaction? = nil) {
        plan.outcomes.append(outcome)
        if let transaction, outcome.changesBooks {
            lastOutcomes[transaction.id] = outcome
        }
    }

    private mutating func note(_ row: ImportedRow) {
        plan.rowsToNote.append(row)
        rowsByBankID[row.bankID, default: []].append(row)
    }

    private func withoutTransaction(_ row: BankStatement.Row) -> ImportedRow {
        ImportedRow(row, from: origin, transactionID: ImportedRow.noTransaction)
    }

    private static func key(of row: ImportedRow) -> MatchKey? {
        row.wording.with(bankID: row.bankID)
    }
}
