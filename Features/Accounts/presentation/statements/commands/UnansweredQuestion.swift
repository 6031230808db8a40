import CorePresentation

/// A command cannot ask, so it fails with the question and the option that gives each answer.
///
///     The dates can be read in more than one order. Nothing was imported. Add one of these:
///       --date-order dmy
///           2026-03-01  -4.20  Bakery
struct UnansweredQuestion: Explained {
    let question: StatementQuestion
    /// Set where the answer must name its file, because the plain option went to another one.
    let fileName: String?

    init(_ question: StatementQuestion, onlyFor fileName: String? = nil) {
        self.question = question
        self.fileName = fileName
    }

    var message: String {
        var lines = ["\(question.text) Nothing was imported. Add one of these:"]
        for choice in question.choices {
            lines.append("  \(option(giving: choice.answer))")
            lines += choice.previewLines.map { "      \($0)" }
        }
        if let advice = question.advice {
            lines.append(advice)
        }
        if question.lookalikes.count > StatementQuestion.previewedLookalikes {
            lines.append("The first \(StatementQuestion.previewedLookalikes) are shown.")
        }
        lines += question.lookalikes.rowByRowAdvice
        return lines.joined(separator: "\n")
    }

    private func option(giving answer: StatementAnswer) -> String {
        guard let fileName else { return answer.option }
        return "--answer " + "\(fileName):\(answer.optionForOneFile)".quotedForShell
    }
}

extension StatementAnswer {
    /// What gives this answer on the command line.
    var option: String {
        switch self {
        case .encoding: "--encoding \(quotedText)"
        case .sheet: "--sheet \(quotedText)"
        case .sourceAccount: "--source-account \(quotedText)"
        case .moneyOut: "--money-out \(quotedText)"
        case .words: "--words \(quotedText)"
        case .ignoreBalance: "--ignore-balance"
        case .columns: "--columns \(quotedText)"
        case .dateOrder: "--date-order \(quotedText)"
        case .decimalMark: "--decimal-mark \(quotedText)"
        case .lookalikes: "--lookalikes \(quotedText)"
        case .invert(true): "--invert"
        case .invert(false): "--no-invert"
        }
    }

    private var quotedText: String { text.quotedForShell }
}
