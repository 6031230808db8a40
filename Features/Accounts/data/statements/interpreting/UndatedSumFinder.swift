/// Finds the lines without a date that hold a sum or a balance, whatever they are called.
///
///     2026-03-02, Bakery,    -4.00
///     2026-03-03, Wages,      9.00
///               , Yhteensä,   5.00
struct UndatedSumFinder {
    /// The sum of one transaction looks the same as a second purchase that has lost its date.
    private static let fewestTransactions = 2

    let entries: [RunningBalance.Entry]
    let amounts: AmountReader

    func linesOfSums(among undated: [WrittenStatement.Row]) -> Set<Int> {
        guard !undated.isEmpty, entries.count >= Self.fewestTransactions else { return [] }

        let sizes = sizesOfSums(beside: undated.flatMap(values))
        let sums = undated.filter { row in
            let values = values(in: row)
            return !values.isEmpty && values.allSatisfy { sizes.contains($0.magnitude) }
        }
        return Set(sums.map(\.line))
    }

    private func values(in row: WrittenStatement.Row) -> [Int] {
        [row.signedAmount, row.moneyOut, row.moneyIn].compactMap(amounts.value)
    }

    private func sizesOfSums(beside undatedValues: [Int]) -> Set<UInt> {
        let net = entries.sum
        var sums = [0, net]
        // One side's sum proves nothing where that side has a single row.
        let sides = [entries.filter { $0.amount < 0 }, entries.filter { $0.amount > 0 }]
        let hasBothSums = sides.allSatisfy { side in
            undatedValues.contains { $0.magnitude == side.sum.magnitude }
        }
        sums += sides.filter { side in hasBothSums || side.count > 1 }.map(\.sum)

        for end in [entries.first, entries.last] {
            if let end, let balance = end.balance {
                sums += [balance, balance &- end.amount]
            }
        }
        // An opening and a closing balance differ by the sum of the rows.
        let known = Set(undatedValues)
        for opening in known where net != 0 && known.contains(opening &+ net) {
            sums += [opening, opening &+ net]
        }
        return Set(sums.map(\.magnitude))
    }
}
