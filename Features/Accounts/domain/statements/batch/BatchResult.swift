/// One file of an import of several, with the account and the answers that are for it.
struct BatchItem: Sendable {
    let file: StatementFile
    var request: ImportRequest
}

/// How far an import of several files came.
struct BatchResult: Equatable, Sendable {
    typealias FileResult = Result<ImportResult, AccountsError>

    /// One for each file, in the order in which they were given.
    let files: [FileResult]
    let isDryRun: Bool
    /// How many likely transfers the books then hold.
    var likelyTransfers = 0

    /// What each file did or would do, or `nil` if any of them has stopped.
    var outcomes: [ImportOutcome]? {
        let finished = files.compactMap(\.outcome)
        return finished.count == files.count ? finished : nil
    }
}

/// Nothing is kept unless every file is imported.
extension BatchResult: ChangeOutcome {
    var completedAction: BooksAction? {
        guard !isDryRun, let outcomes else { return nil }
        guard outcomes.count != 1 else { return ImportResult.finished(outcomes[0]).completedAction }

        let newRows = outcomes.map(\.imported).reduce(0, +)
        return .statement(.importedSeveral(files: outcomes.count, newRows: newRows))
    }
}

extension BatchResult.FileResult {
    var outcome: ImportOutcome? {
        guard case .success(.finished(let outcome)) = self else { return nil }
        return outcome
    }

    var question: StatementQuestion? {
        guard case .success(.needsAnswer(let question)) = self else { return nil }
        return question
    }
}
