/// How far an import came. Nothing is written unless it is `finished`.
enum ImportResult: Equatable, Sendable {
    case finished(ImportOutcome)
    /// Try again with one of the question's answers in the request.
    case needsAnswer(StatementQuestion)
    /// Mend the file, or try again with `skipsUnreadable`.
    case hasUnreadableLines([SkippedLine])
}

extension ImportResult: ChangeOutcome {
    var completedAction: BooksAction? {
        guard case .finished(let outcome) = self else { return nil }
        return .statement(
            .imported(
                accountName: outcome.accountName,
                newRows: outcome.imported,
                correctedRows: outcome.corrected
            )
        )
    }
}
