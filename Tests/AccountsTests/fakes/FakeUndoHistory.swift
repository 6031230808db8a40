@testable import Accounts

/// Keeps a copy of all the tables from before each step.
struct FakeUndoHistory: UndoHistory {
    struct Entry {
        let step: UndoStep
        let tablesBefore: FakeStorage.Tables
    }

    struct Table {
        var entries: [Entry] = []
        var lastID = 0
    }

    let storage: FakeStorage

    func record<Value>(
        by author: UndoStep.Author,
        label: (Value) -> String?,
        _ body: () throws -> Value
    ) throws -> Value {
        let tablesBefore = storage.tables
        let value = try body()
        guard storage.hasWrittenTables, let label = label(value) else { return value }

        storage.lasting.undoHistory.lastID += 1
        let step = UndoStep(id: storage.lasting.undoHistory.lastID, label: label, author: author)
        storage.lasting.undoHistory.entries.append(Entry(step: step, tablesBefore: tablesBefore))
        return value
    }

    func lastStep() -> UndoStep? {
        storage.lasting.undoHistory.entries.last?.step
    }

    func undoLastStep() {
        guard let entry = storage.lasting.undoHistory.entries.popLast() else { return }
        storage.tables = entry.tablesBefore
    }
}
