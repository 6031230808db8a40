import CorePresentation

extension Picker<SyncRequest> {
    /// Asks about lookalikes. Each answer is the request to try again with.
    init(_ question: StatementQuestion, after request: SyncRequest) {
        let choices = question.choices.map { choice in
            var answeredRequest = request
            answeredRequest.lookalikes = StatementAnswers([choice.answer]).lookalikes
            return Choice(
                choice.answer.label,
                detail: Self.detail(of: choice),
                answer: answeredRequest
            )
        }
        self.init("Lookalikes", question: question.text, choices: choices)
    }

    private static func detail(of choice: StatementQuestion.Choice) -> String {
        // Four pairs of rows are enough to judge by, and the question says how many there are.
        let mostRows = 8
        let rows = choice.previewLines
        let shownRows = Array(rows.prefix(mostRows))
        let remark = rows.count > mostRows ? ["…and more"] : []
        return (shownRows + remark).joined(separator: "\n")
    }
}
