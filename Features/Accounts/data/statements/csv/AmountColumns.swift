import CoreFiles

/// Finds the columns that hold the amounts: by their headings, then by the running balance, then by their signs.
struct AmountColumns {
    typealias Roles = CSVLayout.Roles

    let sample: CSVSample
    let currency: Currency
    /// The roles that are already settled.
    let known: Roles

    /// `known` with the amounts added, once for each way that fits best. Several call for a question.
    func readings() -> [Roles] {
        let isChosen = known[.amount] ?? known[.debit] ?? known[.credit] != nil
        let named = isChosen ? [known] : namedReadings()
        let candidates = (named.isEmpty ? unnamedReadings() : named).map(withDirection)
        if let proven = proven(among: candidates) { return withFee(proven) }
        // An amount comes before its balance, and is likelier to be negative.
        let signed = candidates.filter { column($0[.amount])?.hasNegatives == true }
        if named.isEmpty, signed.count == 1, signed.first == candidates.first { return signed }
        return candidates.count == 1 ? withFee(candidates[0]) : Array(candidates.prefix(6))
    }

    /// Columns of two words beside amounts that have no signs, and that no balance bears out as they stand.
    func possibleDirections(for roles: Roles) -> [CSVColumn] {
        guard let amount = column(roles[.amount]), !amount.hasNegatives, roles[.direction] == nil,
            !amount.amounts.contains(where: { $0?.side != nil }),
            case let running = runningBalance(roles),
            !running.holds || !running.breaks.isEmpty || running.isContrary
        else { return [] }
        return sample.columns.filter { column in
            let (words, heading) = (Set(column.cells), column.heading)
            let isNamed = heading.names(.direction) || words.allSatisfy { $0.count == 1 }
            return words.count == 2 && words.allSatisfy { !$0.isEmpty && $0.allSatisfy(\.isLetter) }
                && !roles.values.contains(column.index) && !heading.isAside
                && (isNamed || column.cells.count > 2 && !heading.names(.payee))
        }
    }

    /// The word of such a column that the balance shows to be money out.
    func provenOutWord(for roles: Roles) -> String? {
        for column in possibleDirections(for: roles) {
            for word in column.cells.distinct {
                let running = runningBalance(
                    roles.merging([.direction: column.index]) { $1 },
                    outWord: word
                )
                if running.holds, running.breaks.isEmpty, !running.isContrary { return word }
            }
        }
        return nil
    }

    /// A fee may be part of the amount or come on top of it. Both stay open unless the balance or a heading tells.
    private func withFee(_ roles: Roles) -> [Roles] {
        let fee = free.first {
            $0.heading.names(.fee) && sample.rows.indices.contains(where: $0.hasValue)
        }
        guard let fee, roles[.fee] == nil, column(roles[.amount])?.heading.rank(as: .amount) != 0
        else {
            return [roles]
        }
        let both = [fee.index, -1].map { roles.merging([.fee: $0]) { $1 } }
        return runningBalance(both[1]).agreements > runningBalance(both[0]).agreements
            ? [roles] : both
    }

    private var free: [CSVColumn] {
        sample.columns.filter {
            !known.values.contains($0.index) && $0.mayHoldAmounts && !$0.holdsDates
        }
    }

    private func column(_ index: Int?) -> CSVColumn? { sample.columns.first { $0.index == index } }

    private func adding(_ roles: Roles) -> Roles { known.merging(roles) { _, new in new } }

    private func namedReadings() -> [Roles] {
        func best(_ role: ColumnChoice.Role, among columns: [CSVColumn]) -> [CSVColumn] {
            let ranked = columns.compactMap { column -> (rank: Int, column: CSVColumn)? in
                let heading = column.heading
                let (isOwn, isOther) = (
                    heading.currency == currency.code,
                    CurrencyUnit.excludes(heading.currency, currency)
                )
                return heading.rank(as: role).map {
                    ($0 + (isOwn ? -10 : isOther ? 10 : 0) + (heading.isAside ? 20 : 0), column)
                }
            }
            return ranked.filter { $0.rank == ranked.map(\.rank).min() }.map(\.column)
        }
        let (debit, credit) = (best(.debit, among: free).first, best(.credit, among: free).first)
        let amounts = best(.amount, among: free.filter { $0.isMostlyFilled || sample.rows.isEmpty })
        let sides = [ColumnChoice.Role.debit: debit, .credit: credit].compactMapValues { $0 }
        let hasBothSides = sides.count == 2 && sides.values.contains { $0.filledCount > 0 }
        let hasOwnAmount = amounts.contains {
            $0.heading.currency == currency.code && $0.hasNegatives
        }
        if amounts.isEmpty || hasBothSides && !hasOwnAmount {
            // Lines of balances may outnumber the transactions.
            let sparse = best(.amount, among: free.filter(\.hasNegatives))
            return sides.isEmpty
                ? sparse.map { adding([.amount: $0.index]) } : [adding(sides.mapValues(\.index))]
        }
        let telling = amounts.filter { !$0.isAllZero }
        return different(telling.isEmpty ? amounts : telling).map { adding([.amount: $0.index]) }
    }

    /// Any full column of money, and any two that take turns.
    private func unnamedReadings() -> [Roles] {
        let numbers = free.filter {
            $0.filledCount > 0 && !$0.heading.isAside && !$0.heading.names(.fee, .balance)
        }
        // A bare number that never changes is a count or an id.
        .filter { $0.looksLikeMoney || $0.cells.count < 3 || Set($0.cells).count > 1 }
        let money = Array(
            (numbers.contains(where: \.looksLikeMoney) ? numbers.filter(\.looksLikeMoney) : numbers)
                .prefix(8)
        )
        let rows = sample.rows.indices
        let singles = different(money.filter { $0.filledCount * 10 >= rows.count * 9 }).map {
            adding([.amount: $0.index])
        }
        // Beside a column with decimals, its partner may happen to hold only whole numbers.
        let pairs = money.flatMap { one in numbers.prefix(12).flatMap { [(one, $0), ($0, one)] } }
            .filter { out, into in
                rows.count { out.hasValue(inRow: $0) != into.hasValue(inRow: $0) } * 10 >= rows
                    .count * 9
                    && rows.contains(where: out.hasValue) && rows.contains(where: into.hasValue)
                    && (out.hasNegatives || !into.isAllNegative)
            }
            .map { adding([.debit: $0.index, .credit: $1.index]) }
        return (pairs + singles).reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
    }

    private func different(_ columns: [CSVColumn]) -> [CSVColumn] {
        columns.filter { column in columns.first { $0.cells == column.cells }?.index == column.index
        }
    }

    private func withDirection(_ roles: Roles) -> Roles {
        guard let amount = column(roles[.amount]), roles[.direction] == nil else { return roles }
        var roles = roles
        roles[.direction] =
            sample.columns.first { !roles.values.contains($0.index) && $0.directs(amount) }?.index
        return roles
    }

    /// The one reading that a balance follows best, with that balance, and with a fee if the balance counts it.
    private func proven(among candidates: [Roles]) -> Roles? {
        let fee = known[.fee] ?? free.first { $0.heading.names(.fee) }?.index
        let balances =
            known[.balance].map { [$0] }
            ?? free.filter { $0.isMostlyFilled && $0.index != fee }.suffix(6).map(\.index)
        var best: (roles: Roles, score: Int)?
        for candidate in candidates.prefix(12) {
            for balance in balances
            where known[.balance] != nil || !candidate.values.contains(balance) {
                for fee in fee == nil ? [nil] : [known[.fee], fee] {
                    var roles = candidate
                    (roles[.balance], roles[.fee]) = (balance, fee)
                    let running = runningBalance(roles)
                    let score = running.agreements * 2 + (running.isContrary ? 0 : 1)
                    if running.holds, score > best?.score ?? 0 { best = (roles, score) }
                }
            }
        }
        return best?.roles
    }

    private func runningBalance(_ roles: Roles, outWord: String? = nil) -> RunningBalance {
        var layout = CSVLayout(roles: roles)
        (layout.outWord, layout.isOtherwiseIn) = (outWord, outWord != nil)
        let cells = CSVCells(layout)
        let written = WrittenStatement(
            rows: sample.rows.prefix(100).filter { cells.hindrance($0) == nil }.map(cells.row)
        )
        let amounts = AmountReader(written, in: currency, mark: nil)
        return RunningBalance(
            written.rows.compactMap { row in
                guard case .success(let amount) = amounts.amount(of: row), amount != 0 else {
                    return nil
                }
                return RunningBalance.Step(
                    line: row.line,
                    amount: amount,
                    balance: amounts.balance(row.balance)
                )
            }
        )
    }
}
