import CoreDomain

@testable import Accounts

/// The books in memory. A transaction works on a copy, which replaces the contents if it is kept.
actor FakeBooksRepository: BooksRepository, Undoing {
    /// A step, with the tables that taking it goes back to.
    private struct Entry {
        let step: UndoStep
        let tables: FakeStorage.Tables
    }

    private var contents = FakeStorage.Contents()
    private var entries: [UndoDirection: [Entry]] = [:]
    private var stepCount = 0

    nonisolated var undoHistory: any Undoing { self }

    func read<Value: Sendable>(
        _ body: @Sendable (BooksPorts) throws -> Value
    ) -> Result<Value, AccountsError> {
        run(body, on: FakeStorage(contents))
    }

    func change<Outcome: ChangeOutcome>(
        _ body: @Sendable (BooksPorts) throws -> Outcome
    ) -> Result<Outcome, AccountsError> {
        let storage = FakeStorage(contents)
        let result = run(body, on: storage)
        guard case .success(let outcome) = result, let action = outcome.completedAction else {
            return result
        }

        if storage.hasWrittenTables {
            keepTables(as: action.summary, for: .undo)
            entries[.redo] = nil
        }
        contents = storage.contents
        return result
    }

    func writeWithoutUndo<Value: Sendable>(
        _ body: @Sendable (BooksPorts) throws -> Value
    ) -> Result<Value, AccountsError> {
        let storage = FakeStorage(contents)
        let result = run(body, on: storage)
        if case .success = result {
            contents = storage.contents
        }
        return result
    }

    /// Every step is this process's own.
    func take(_ direction: UndoDirection, allowing: UndoPermission) -> Result<UndoOutcome, Fault> {
        guard let entry = entries[direction]?.popLast() else { return .success(.nothingLeft) }
        keepTables(as: entry.step.label, for: direction == .undo ? .redo : .undo)
        contents.tables = entry.tables
        return .success(.done(entry.step))
    }

    private func keepTables(as label: String, for direction: UndoDirection) {
        stepCount += 1
        let step = UndoStep(token: String(stepCount), label: label)
        entries[direction, default: []].append(Entry(step: step, tables: contents.tables))
    }

    private func run<Value>(
        _ body: (BooksPorts) throws -> Value,
        on storage: FakeStorage
    ) -> Result<Value, AccountsError> {
        Result { try body(ports(on: storage)) }.mapError(AccountsError.init)
    }

    private func ports(on storage: FakeStorage) -> BooksPorts {
        BooksPorts(
            accounts: FakeAccountStore(storage: storage),
            transactions: FakeTransactionStore(storage: storage),
            categories: FakeCategoryStore(storage: storage),
            tags: FakeTagStore(storage: storage),
            rules: FakeRuleStore(storage: storage),
            payees: FakePayeeStore(storage: storage),
            closingBalances: FakeClosingBalanceStore(storage: storage),
            budgets: FakeBudgetStore(storage: storage),
            rates: FakeRateStore(storage: storage),
            schedules: FakeScheduleStore(storage: storage),
            totals: FakeTotalsQuery(storage: storage),
            cashFlows: FakeCashFlowQuery(storage: storage),
            importedRows: FakeImportedRowStore(storage: storage),
            rememberedAnswers: FakeRememberedAnswerStore(storage: storage),
            entryMatches: FakeEntryMatchStore(storage: storage),
            knownSources: FakeKnownSourceStore(storage: storage),
            bankLinks: FakeBankLinkStore(storage: storage),
            bankRequests: FakeBankRequestLog(storage: storage)
        )
    }
}
