/// The rows of a statement in the file's order, while they are checked against its balances.
struct ReadRows {
    /// From three rows on, a balance that never changes is no accident.
    private static let fewestRowsThatShowAConstant = 3

    private(set) var rows: [BankStatement.Row] = []
    /// The line, the amount and the balance of each row.
    private(set) var entries: [RunningBalance.Entry] = []
    /// Why some lines may be no transactions.
    private(set) var doubts: [Int: WrittenStatement.Doubt] = [:]
    /// The lines whose rows were taken out again.
    private(set) var skipped: [SkippedLine] = []

    init(capacity: Int) {
        rows.reserveCapacity(capacity)
        entries.reserveCapacity(capacity)
    }

    /// What the dates show of the order, or `nil` if the first and the last are the same.
    var isNewestFirst: Bool? {
        guard let first = rows.first?.date, let last = rows.last?.date, first != last else {
            return nil
        }
        return last < first
    }

    mutating func append(
        _ row: BankStatement.Row,
        line: Int,
        balance: Int?,
        doubt: WrittenStatement.Doubt?
    ) {
        if let doubt {
            doubts[line] = doubt
        }
        rows.append(row)
        entries.append(RunningBalance.Entry(line: line, amount: row.amount, balance: balance))
    }

    mutating func skip(_ lines: [Int], as reason: SkippedLine.Reason) {
        skip(Dictionary(lines.map { ($0, reason) }) { first, _ in first })
    }

    mutating func skip(_ reasonsByLine: [Int: SkippedLine.Reason]) {
        guard !reasonsByLine.isEmpty else { return }

        let kept = entries.indices.filter { reasonsByLine[entries[$0].line] == nil }
        rows = kept.map { rows[$0] }
        entries = kept.map { entries[$0] }
        skipped += reasonsByLine.map { line, reason in SkippedLine(line: line, reason: reason) }
    }

    /// Some banks put today's balance on every row, which says nothing about the rows.
    mutating func forgetConstantBalance() {
        let balances = entries.lazy.compactMap(\.balance)
        guard let first = balances.first,
            balances.allSatisfy({ $0 == first }),
            balances.count >= Self.fewestRowsThatShowAConstant
        else { return }

        for index in entries.indices {
            entries[index].balance = nil
        }
    }

    mutating func negateAmount(at index: Int) {
        rows[index].amount.negate()
        entries[index].amount.negate()
    }
}
