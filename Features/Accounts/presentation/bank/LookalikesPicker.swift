import CorePresentation

extension Picker<SyncRequest> {
    /// Each answer is the request to try again with.
    init(_ question: StatementQuestion, after request: SyncRequest) {
        let choices = question.choices.map { choice in
            Choice(
                choice.answer.label,
                detail: choice.previewLines.prefix(8).joined(separator: "\n"),
                answer: SyncRequest(
                    since: request.since,
                    lookalikes: StatementAnswers([choice.answer]).lookalikes
                )
            )
        }
        self.init("Lookalikes", question: question.text, choices: choices)
    }
}
