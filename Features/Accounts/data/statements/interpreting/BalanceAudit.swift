/// Lets a file's arithmetic decide which rows count and which way they go. What the arithmetic
/// leaves open becomes an ambiguity, and what it contradicts becomes a warning.
struct BalanceAudit {
    /// What the user has said about the bank's words.
    let meanings: WordMeanings
    let openingBalance: Int?
    /// The closing balance less the opening one, if the file gives both.
    let statedChange: Int?

    /// Returns how well the running balance follows from the rows that are left.
    func check(_ read: inout ReadRows, notingIn statement: inout BankStatement) -> RunningBalance {
        read.forgetConstantBalance()
        settleDoubts(in: &read, of: &statement)
        signAmountsByBalance(in: &read, of: &statement)
        dropSummaryRows(from: &read)
        dropBalanceRows(from: &read, of: &statement)

        var balance = RunningBalance(read.entries)
        let finder = MisfitRowFinder(read: read, balance: balance, statedChange: statedChange)
        if statement.origin == .csv,
            let lines = linesToDrop(among: finder.groups(), of: read, notingIn: &statement)
        {
            read.skip(lines, as: .notInBalance)
            balance = RunningBalance(read.entries)
        }
        return check(balance, of: &read, in: &statement)
    }

    private func settleDoubts(in read: inout ReadRows, of statement: inout BankStatement) {
        let judge = DoubtfulRowJudge(read, statedChange: statedChange)
        if let payee = payeeOfOldestRowWithoutAmount(in: read), meanings[payee] != .skipped,
            !Vocabulary.mentionsBalance(payee)
        {
            statement.ambiguities.append(meanings.ambiguity(about: [payee], meaning: [.skipped]))
        }
        read.skip(judge.reasonsByLine)

        if !judge.unexplainedWords.isEmpty {
            statement.ambiguities.append(
                meanings.ambiguity(about: judge.unexplainedWords, meaning: [.skipped, .kept])
            )
        }
    }

    /// No balance shows whether such a row is the opening balance or has lost its amount.
    private func payeeOfOldestRowWithoutAmount(in read: ReadRows) -> String? {
        let oldest = read.isNewestFirst == true ? read.rows.indices.last : read.rows.indices.first
        guard let oldest, read.doubts[read.entries[oldest].line] == .noAmount else { return nil }
        return read.rows[oldest].payee
    }

    /// Gives signs to amounts that have none, where the balance goes both up and down by them.
    private func signAmountsByBalance(in read: inout ReadRows, of statement: inout BankStatement) {
        guard statement.signs != .stated,
            let signs = BalanceSigns(read.entries, isNewestFirst: read.isNewestFirst),
            signs.hasBothDirections
        else { return }

        statement.signs = .followsBalance
        for (index, entry) in read.entries.enumerated() where entry.amount != 0 {
            let payee = read.rows[index].payee
            let direction =
                signs.directionsByLine[entry.line] ?? direction(ofOldest: entry, payee: payee)
            if direction == .moneyOut {
                read.negateAmount(at: index)
            } else if direction == nil {
                statement.ambiguities.append(
                    meanings.ambiguity(about: [payee], meaning: [.moneyOut, .moneyIn])
                )
            }
        }
    }

    /// No step of the balance shows the oldest row, so it takes an opening balance or an answer.
    private func direction(ofOldest entry: RunningBalance.Entry, payee: String) -> Direction? {
        let opening = openingBalance ?? 0
        if entry.balance == opening &+ entry.amount {
            return .moneyIn
        }
        if entry.balance == opening &- entry.amount {
            return .moneyOut
        }
        return meanings[payee].flatMap(Direction.init(meaning:))
    }

    /// Warns of a balance that does not follow, which the user is then asked about.
    private func check(
        _ balance: RunningBalance,
        of read: inout ReadRows,
        in statement: inout BankStatement
    ) -> RunningBalance {
        guard let firstLine = balance.brokenLines.min() else { return balance }

        let explainer = BalanceBreakExplainer(read: read)
        guard !explainer.holdsByDay else { return balance }

        let idleLines = explainer.linesThatMoveNothing
        guard idleLines.isEmpty else {
            read.skip(idleLines, as: .notInBalance)
            return RunningBalance(read.entries)
        }
        let count = balance.brokenLines.count
        statement.warnings.append(.runningBalanceBreaks(count: count, firstLine: firstLine))
        return balance
    }

    private func dropSummaryRows(from read: inout ReadRows) {
        let entries = read.entries
        let lastWithBalance = entries.lastIndex { $0.balance != nil }
        let finder = SummaryRowFinder(
            rows: read.rows,
            lastRowsWithoutBalance: lastWithBalance.map { entries.count - 1 - $0 } ?? 0
        )
        guard let kept = finder.rangeOfTransactions() else { return }

        let summaries = entries[..<kept.lowerBound] + entries[kept.upperBound...]
        read.skip(summaries.map(\.line), as: .summary)
    }

    private func dropBalanceRows(from read: inout ReadRows, of statement: inout BankStatement) {
        let finder = EndRowFinder(read: read)
        let provenLines = [finder.lineOfOpeningBalance, finder.lineOfClosingBalance]
        read.skip(provenLines.compactMap(\.self), as: .summary)
        guard statement.origin == .csv, statedChange?.magnitude != read.entries.sum.magnitude else {
            return
        }

        let ends = EndRowFinder(read: read).suspectEnds
        let unexplained = ends.map { read.rows[$0].payee }.filter { meanings[$0] == nil }
        if !unexplained.isEmpty {
            statement.ambiguities.append(
                meanings.ambiguity(about: unexplained, meaning: [.skipped, .kept])
            )
        }
        let skipped = ends.filter { meanings[read.rows[$0].payee] == .skipped }
        read.skip(skipped.map { read.entries[$0].line }, as: .summary)
    }

    /// A row is only left out by its name where that mends a balance, so the answer can be
    /// remembered without harm to a later row of the same name.
    private func linesToDrop(
        among groups: [[Int]],
        of read: ReadRows,
        notingIn statement: inout BankStatement
    ) -> [Int]? {
        for places in groups {
            let names = places.map { read.rows[$0].payee }
            if names.allSatisfy({ meanings[$0] == .skipped }) {
                return places.map { read.entries[$0].line }
            }
            let skipping = names.reduce(meanings) { all, name in all.setting(name, to: .skipped) }
            statement.otherReadings.append(.words(skipping))
        }
        return nil
    }
}
