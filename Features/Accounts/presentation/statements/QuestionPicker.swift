import CorePresentation

/// What the user chose in a picker for a statement's question.
enum QuestionChoice: Sendable {
    case answer(StatementAnswer)
    /// The lookalikes are to be answered one at a time.
    case rowByRow
}

extension Picker<QuestionChoice> {
    /// Four pairs of rows are enough to judge by, and the question says how many there are.
    private static let mostPreviewLines = 8

    /// Asks a question, with a preview of each answer.
    init(_ title: String, asking question: StatementQuestion) {
        var choices = question.choices.map { choice in
            Choice(
                choice.answer.label,
                detail: Self.detail(of: choice),
                answer: .answer(choice.answer)
            )
        }
        if question.lookalikes.count > 1 {
            let detail = "Say of each row whether it is new."
            choices.append(Choice("Row by row", detail: detail, answer: .rowByRow))
        }
        self.init(title, question: question.text, choices: choices)
    }

    private static func detail(of choice: StatementQuestion.Choice) -> String {
        let lines = choice.previewLines
        let remark = lines.count > mostPreviewLines ? ["…and more"] : []
        return (lines.prefix(mostPreviewLines) + remark).joined(separator: "\n")
    }
}
