/// The accounts that one file holds rows of. An import takes the rows of one of them.
struct SourceAccounts {
    /// The account of each row of the statement.
    let ofRows: [String]
    /// Every account in the file, including any that has no rows.
    let all: [String]
    /// Whether a question offers to take every row, because these may not be accounts at all.
    var offersEveryRow = false

    /// Skips the rows of all accounts but the chosen one. Without a choice, it keeps the first
    /// account and notes that the user must be asked.
    func keep(_ choice: String?, in statement: inout WrittenStatement) throws(AccountsError) {
        guard choice != StatementAnswer.everyAccount else { return }

        if let choice, all.allSatisfy(\.isEmpty) {
            statement.unusedAnswers.append(.sourceAccount(choice))
            return
        }
        let chosen = try choice.map(account(named:))
        guard all.count > 1, let first = all.first else { return }

        if chosen == nil {
            statement.ambiguities.insert(ambiguity, at: 0)
        }
        let kept = chosen ?? first
        var keptRows: [WrittenStatement.Row] = []
        for (row, account) in zip(statement.rows, ofRows) {
            if account == kept {
                keptRows.append(row)
            } else {
                statement.skip(line: row.line, as: .otherAccount)
                statement.otherAccountsDates.insert(row.date)
            }
        }
        statement.rows = keptRows
    }

    private var ambiguity: Ambiguity {
        let choices = offersEveryRow ? all + [StatementAnswer.everyAccount] : all
        return Ambiguity(answers: choices.map(StatementAnswer.sourceAccount))
    }

    private func account(named name: String) throws(AccountsError) -> String {
        if all.contains(name) {
            return name
        }
        guard let account = all.first(where: { $0.lowercased() == name.lowercased() }) else {
            throw .statement(.unknownSourceAccount(name, known: all))
        }
        return account
    }
}
