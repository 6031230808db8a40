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

    /// Only a file that has columns can use answers on these.
    private static let topicsOfTables: [StatementAnswer.Topic] = [.columns, .moneyOut]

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
        // These overrule the reader even where it sees no ambiguity.
        recallAnswer(on: .columns)
        recallAnswer(on: .moneyOut)
        recallAnswer(on: .words)

        var statement = try readWithRememberedAnswers()
        if let mark = try markProvenByBalance(in: statement) {
            answers.add(mark)
            statement = try readWithRememberedAnswers()
        }
        try refuseUnusedAnswers(of: statement)
        if let ambiguity = statement.ambiguities.first {
            return .needsAnswer(try previewer.question(about: ambiguity, in: statement))
        }

        if takesRememberedSigns(statement) {
            recallAnswer(on: .signs)
        }
        if let question = try questionAboutSigns(of: statement) {
            return .needsAnswer(question)
        }
        if let question = try questionAboutBalance(of: statement) {
            return .needsAnswer(question)
        }
        applyAnswers(to: &statement)
        return .settled(statement)
    }

    private var previewer: QuestionPreviewer {
        QuestionPreviewer(file: file, account: account, answers: answers)
    }

    /// Reads the file again for as long as a remembered answer settles its first open point.
    private mutating func readWithRememberedAnswers() throws -> BankStatement {
        while true {
            let statement = try file.read(in: account.currency, answers: answers)
            let open = statement.ambiguities.first ?? statement.presumptions.first
            guard let answer = open?.answers.first(where: remembered.all.contains),
                !recalled.contains(answer)
            else { return statement }

            recall(answer)
        }
    }

    /// Beside `800`, only one reading of `45,000` lets a balance follow.
    private func markProvenByBalance(in statement: BankStatement) throws -> StatementAnswer? {
        guard let marks = statement.ambiguities.first?.answers,
            marks.allSatisfy({ $0.topic == .decimalMark })
        else { return nil }

        let fitting = try marks.filter(previewer.addsUp)
        return fitting.count == 1 ? fitting.first : nil
    }

    /// A remembered answer may have been about a word that this month's file happens to lack.
    private func refuseUnusedAnswers(of statement: BankStatement) throws(AccountsError) {
        var unused = statement.unusedAnswers
        if statement.columns.columns.isEmpty, statement.ambiguities.isEmpty {
            unused += answers.all.filter { Self.topicsOfTables.contains($0.topic) }
        }
        if let answer = unused.first(where: { !recalled.contains($0) }) {
            throw .statement(.answerFitsNothing(answer))
        }
    }

    private func takesRememberedSigns(_ statement: BankStatement) -> Bool {
        if statement.signs == .followsBalance {
            return statement.looksReversed(for: account)
        }
        return statement.signs != .stated
    }

    private func questionAboutSigns(of statement: BankStatement) throws -> StatementQuestion? {
        guard answers.invert == nil, statement.looksReversed(for: account) else { return nil }

        let ambiguity = Ambiguity(answers: [.invert(true), .invert(false)])
        return try previewer.question(about: ambiguity, in: statement)
    }

    private func questionAboutBalance(of statement: BankStatement) throws -> StatementQuestion? {
        let mismatches = statement.balanceMismatches
        guard !answers.ignoresBalance, !mismatches.isEmpty else { return nil }

        let better = try previewer.answersThatAddUpBetter(than: statement)
        let ambiguity = Ambiguity(answers: better + [.ignoreBalance])
        var question = try previewer.question(about: ambiguity, in: statement)
        question.mismatches = mismatches
        return question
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
}
