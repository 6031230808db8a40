/// Keeps the bank's rows that were matched to the user's entries, so that they can be parted.
protocol EntryMatchStore {
    /// Every match whose entry is still in the books, with that entry as it is now. Newest first.
    func all() throws -> [EntryMatch]

    func find(entryID: Transaction.ID) throws -> EntryMatch?

    /// Replaces any earlier match of the same entry.
    func add(_ match: EntryMatch) throws

    func delete(_ match: EntryMatch) throws
}
