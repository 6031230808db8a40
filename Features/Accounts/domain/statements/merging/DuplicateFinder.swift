/// Pairs each row of a statement with the same row of an earlier statement.
///
/// In a file an id counts only together with the day and the amount, because banks reuse ids,
/// leave them out, and number each file afresh.
struct DuplicateFinder {
    typealias Duplicates = Matching<BankStatement.Row, ImportedRow>

    /// A file lists a day's equal amounts in the same order each time, so a row's former self is
    /// among the first of them that are still free.
    private static let mostTriedRows = 20

    let statement: BankStatement

    func duplicates(among earlier: [ImportedRow]) -> Duplicates {
        var matching = Matching(statement.rows, earlier)
        let haveIDs =
            statement.rows.contains { !$0.bankID.isEmpty }
            && earlier.contains { !bankID(of: $0).isEmpty }
        guard haveIDs else {
            matching.pair(left: \.wording, right: \.wording)
            pairByFormerWording(in: &matching)
            return matching
        }

        if statement.origin == .server {
            matching.pair(left: { row in row.bankID.isEmpty ? nil : row.bankID }, right: bankID)
        }
        // The row has come again as it was.
        matching.pair(
            left: { row in row.wording.with(bankID: row.bankID) },
            right: { row in row.wording.with(bankID: bankID(of: row)) }
        )
        // The bank has renumbered it.
        let twin = wordingOfPartedTwin(in: matching)
        matching.pair(left: { row in row.wording == twin ? nil : row.wording }, right: \.wording)
        // The bank has reworded it.
        matching.pair(
            left: { row in row.dayAndAmount.with(bankID: row.bankID) },
            right: { row in row.dayAndAmount.with(bankID: bankID(of: row)) }
        )
        return matching
    }

    /// Pairs the rows that came before, when another of the file's columns gave the payee.
    private func pairByFormerWording(in matching: inout Duplicates) {
        let earlier = matching.unpairedRight.filter { $0.origin == statement.origin }
        guard statement.origin == .csv, !earlier.isEmpty else { return }

        let former = FormerWording(misreadings: statement.misreadings)
        var candidates = Dictionary(grouping: earlier, by: \.dayAndAmount)

        func formerWording(of row: BankStatement.Row) -> MatchKey? {
            let index = candidates[row.dayAndAmount]?.prefix(Self.mostTriedRows).firstIndex {
                former.couldHaveGiven($0.fingerprint, cells: row.possiblePayees)
            }
            return index.flatMap { candidates[row.dayAndAmount]?.remove(at: $0).wording }
        }
        matching.pair(left: formerWording, right: \.wording)
    }

    /// Ids from another origin cannot be compared with this statement's.
    private func bankID(of row: ImportedRow) -> String {
        row.origin == statement.origin ? row.bankID : ""
    }

    /// Equal rows with different ids are usually one row, renumbered. But a statement that starts
    /// or ends in the middle of a day can part two equal purchases.
    ///
    ///     earlier file:  March 1 Lunch (id a), March 2 Bus (id b)
    ///     this file:     March 2 Bus (id c), March 3 Tea (id d)
    ///
    /// They are two if no other rows look renumbered, and no id has moved to another row.
    private func wordingOfPartedTwin(in matching: Duplicates) -> MatchKey? {
        let earlier = matching.unpairedRight.filter { !bankID(of: $0).isEmpty }
        let earlierWordings = Set(earlier.map(\.wording))
        let earlierIDs = Set(earlier.map(\.bankID))

        let unpaired = matching.unpairedLeft
        let alike = unpaired.filter { earlierWordings.contains($0.wording) }
        guard let twin = alike.first, let days = statement.days else { return nil }

        let isTheOnlyOne = alike.allSatisfy { row in
            row.wording == twin.wording && !row.bankID.isEmpty
        }
        let isAtAnEnd = twin.date == days.lowerBound || twin.date == days.upperBound
        let haveIDsMoved = unpaired.contains { earlierIDs.contains($0.bankID) }
        return isTheOnlyOne && isAtAnEnd && !haveIDsMoved ? twin.wording : nil
    }
}
