/// Makes a question of an ambiguity, by reading the file once for each of its answers.
struct QuestionPreviewer {
    /// What makes two readings of a row the same.
    private struct RowKey: Hashable {
        let dayAndAmount: MatchKey
        let payee: String

        init(_ row: BankStatement.Row) {
            dayAndAmount = row.dayAndAmount
            payee = row.payee
        }
    }

    /// Each preview costs a reading of the whole file. A question reads about this many lines in
    /// all, but always previews its first few answers.
    private static let linesReadForPreviews = 200_000
    private static let fewestPreviews = 9
    /// Answers on these topics may change only a few rows, far down the file.
    private static let topicsOfSomeRows: [StatementAnswer.Topic] = [.words, .columns, .balance]
    /// Each other reading that is tried against the balances costs a reading of the whole file.
    private static let mostTriedReadings = 12

    let file: StatementFile
    let account: Account
    let answers: StatementAnswers

    func question(
        about ambiguity: Ambiguity,
        in statement: BankStatement
    ) throws -> StatementQuestion {
        let lineCount = max(1, statement.rows.count + statement.skipped.count)
        let previewCount = max(Self.fewestPreviews, Self.linesReadForPreviews / lineCount)
        let previewed = Array(ambiguity.answers.prefix(previewCount))

        let changesSomeRows =
            previewed.count > 1 && previewed.allSatisfy { Self.topicsOfSomeRows.contains($0.topic) }
        var choices =
            try changesSomeRows ? choicesByDifference(previewed) : previewed.map(choiceByFirstRows)
        choices += ambiguity.answers.dropFirst(previewCount).map { answer in
            StatementQuestion.Choice(answer: answer, preview: [], isPreviewed: false)
        }
        return StatementQuestion(choices: choices, hasColumns: !statement.columns.columns.isEmpty)
    }

    /// Whether the file keeps to its balances, if it has any, when it is read with the answer.
    func addsUp(with answer: StatementAnswer) throws -> Bool {
        try statement(after: answer)?.balanceMismatches.isEmpty == true
    }

    /// The other readings of a file that break its balances in fewer places, the best first.
    func answersThatAddUpBetter(than statement: BankStatement) throws -> [StatementAnswer] {
        var answersByBreakCount: [Int: [StatementAnswer]] = [:]
        for answer in statement.otherReadings.prefix(Self.mostTriedReadings) {
            guard let other = try self.statement(after: answer),
                !other.rows.isEmpty,
                !other.skipped.contains(where: \.isUnreadable),
                other.balanceBreakCount < statement.balanceBreakCount
            else { continue }

            answersByBreakCount[other.balanceBreakCount, default: []].append(answer)
        }
        let bestFirst = answersByBreakCount.sorted { first, second in first.key < second.key }
        return bestFirst.flatMap(\.value)
    }

    private func choiceByFirstRows(_ answer: StatementAnswer) throws -> StatementQuestion.Choice {
        StatementQuestion.Choice(answer: answer, preview: preview(of: try rows(after: answer)))
    }

    /// Each preview leaves out the rows that all the answers read alike.
    private func choicesByDifference(
        _ offered: [StatementAnswer]
    ) throws -> [StatementQuestion.Choice] {
        let readings = try offered.map(rows)
        var common = Set((readings.first ?? []).map(RowKey.init))
        for rows in readings.dropFirst() {
            common.formIntersection(rows.map(RowKey.init))
        }

        return zip(offered, readings).map { answer, rows in
            let differing = rows.filter { !common.contains(RowKey($0)) }
            return StatementQuestion.Choice(
                answer: answer,
                preview: preview(of: differing),
                tally: tally(of: rows)
            )
        }
    }

    private func preview(of rows: [BankStatement.Row]) -> [Transaction] {
        rows.prefix(StatementQuestion.previewedRows).map { $0.transaction(in: account) }
    }

    /// Gives `nil` for a sum that is too large for the books, which the import will refuse.
    private func tally(of rows: [BankStatement.Row]) -> StatementQuestion.Tally? {
        let sum = rows.reduce(Int128(0)) { sum, row in sum + Int128(row.amount) }
        guard sum.magnitude < Money.limit else { return nil }

        let total = Money(Int(sum), account.currency)
        return StatementQuestion.Tally(rowCount: rows.count, total: total)
    }

    private func rows(after answer: StatementAnswer) throws -> [BankStatement.Row] {
        try statement(after: answer)?.rows ?? []
    }

    private func statement(after answer: StatementAnswer) throws -> BankStatement? {
        var answers = answers
        answers.add(answer)

        do {
            var statement = try file.read(in: account.currency, answers: answers)
            if answers.invert == true {
                statement.invert()
            }
            return statement
        } catch AccountsError.statement(.otherCurrency) {
            // One of a file's accounts may be in another currency. Choosing it will say so.
            return nil
        }
    }
}
