/// Reads a file for an account until nothing about it is ambiguous, or the user must be asked.
///
/// An answer in the request comes first, then what the file proves, and then what the user
/// answered for an earlier file of this layout.
struct StatementSettler {
    /// How a reading ended.
    enum Settlement {
        case settled(BankStatement)
        case needsAnswer(StatementQuestion)
    }

    /// Each preview costs a reading of the whole file. A question reads about this many lines in
    /// all, but always previews its first few answers.
    private static let linesReadForPreviews = 200_000
    private static let fewestPreviews = 8

    private let file: StatementFile
    private let account: Account
    private let remembered: StatementAnswers
    private var answers: StatementAnswers
    /// The remembered answers that were used, of which the user is told.
    private var recalled: [StatementAnswer] = []

    init(
        file: StatementFile,
        account: Account,
        given: StatementAnswers,
        remembered: StatementAnswers
    ) {
        self.file = file
        self.account = account
        self.remembered = remembered
        answers = given
    }

    mutating func settle() throws -> Settlement {
        // These two overrule the reader even where it sees no ambiguity.
        recallAnswer(on: .columns)
        recallAnswer(on: .moneyOut)

        var statement = try file.read(in: account.currency, answers: answers)
        while let ambiguity = statement.ambiguities.first {
            guard let answer = ambiguity.answers.first(where: remembered.all.contains),
                !recalled.contains(answer)
            else { return .needsAnswer(try question(about: ambiguity, in: statement)) }

            recall(answer)
            statement = try file.read(in: account.currency, answers: answers)
        }

        if statement.signs != .stated {
            recallAnswer(on: .signs)
        }
        if answers.invert == nil, statement.looksReversed(for: account) {
            let ambiguity = Ambiguity(answers: [.invert(true), .invert(false)])
            return .needsAnswer(try question(about: ambiguity, in: statement))
        }
        applyAnswers(to: &statement)
        return .settled(statement)
    }

    private func applyAnswers(to statement: inout BankStatement) {
        if answers.invert == true {
            statement.invert()
        }
        if answers.invert == nil, answers.moneyOut == nil, statement.isAllMoneyIn {
            statement.warnings.append(.allMoneyIn)
        }
        statement.warnings += recalled.map(ImportWarning.remembered)
    }

    private mutating func recallAnswer(on topic: StatementAnswer.Topic) {
        if answers[topic] == nil, let answer = remembered[topic] {
            recall(answer)
        }
    }

    private mutating func recall(_ answer: StatementAnswer) {
        answers.add(answer)
        recalled.append(answer)
    }

    private func question(
        about ambiguity: Ambiguity,
        in statement: BankStatement
    ) throws -> StatementQuestion {
        let lineCount = max(1, statement.rows.count + statement.skipped.count)
        let previewCount = max(Self.fewestPreviews, Self.linesReadForPreviews / lineCount)

        let previewed = try ambiguity.answers.prefix(previewCount).map { answer in
            StatementQuestion.Choice(answer: answer, preview: try preview(of: answer))
        }
        let others = ambiguity.answers.dropFirst(previewCount).map { answer in
            StatementQuestion.Choice(answer: answer, preview: [], isPreviewed: false)
        }
        return StatementQuestion(choices: previewed + others)
    }

    private func preview(of answer: StatementAnswer) throws -> [Transaction] {
        var answers = answers
        answers.add(answer)

        var statement: BankStatement
        do {
            statement = try file.read(in: account.currency, answers: answers)
        } catch AccountsError.statement(.otherCurrency) {
            // One of a file's accounts may be in another currency. Choosing it will say so.
            return []
        }
        if answers.invert == true {
            statement.invert()
        }
        let firstRows = statement.rows.prefix(StatementQuestion.previewedRows)
        return firstRows.map { $0.transaction(in: account) }
    }
}
