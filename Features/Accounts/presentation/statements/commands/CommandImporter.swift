import CoreDomain
import CorePresentation

/// Imports the files that a command names. A command cannot ask, so a question is its failure.
struct CommandImporter: Sendable {
    /// What was typed besides the files.
    struct Options {
        let account: String?
        let answers: StatementAnswers
        let forSingleFiles: FileOptions
        let skipsUnreadable: Bool
        let isDryRun: Bool

        /// Whether the plain option that would answer a file's question is another bank's.
        fileprivate func answerWentElsewhere(for question: StatementQuestion, of item: BatchItem)
            -> Bool
        {
            question.choices.map(\.answer.topic).contains { topic in
                answers[topic] != nil && answers[topic] != item.request.answers[topic]
            }
        }
    }

    let routeStatements: RouteStatementsUseCase
    let importStatement: ImportStatementUseCase
    let importBatch: ImportBatchUseCase

    func run(_ files: [StatementFile], _ options: Options) async throws -> Report {
        var items = try await items(for: files, options)
        for answer in options.forSingleFiles.answers {
            items.give(answer.value, toKindOf: answer.file)
        }

        let sharer = AnswerSharer(importBatch: importBatch)
        let shares = try await sharer.share(options.answers, among: items)
        if shares.items.count == 1 {
            return try await importOne(shares.items[0])
        }
        return try await importSeveral(shares, options)
    }

    /// Finds each file's account: `--send` comes first, then `--account`, and then what the books
    /// remember.
    private func items(for files: [StatementFile], _ options: Options) async throws -> [BatchItem] {
        let routings = try await routeStatements.execute(files).get().routings

        return try zip(files, routings).map { file, remembered in
            let typed = options.forSingleFiles.account(for: file) ?? options.account
            switch typed.map(Routing.account) ?? remembered {
            case .account(let account):
                let request = ImportRequest(
                    account: account,
                    skipsUnreadable: options.skipsUnreadable,
                    isDryRun: options.isDryRun
                )
                return BatchItem(file: file, request: request)
            case .unknown(let candidates):
                throw UnknownDestination(file: file, allFiles: files, candidates: candidates)
            }
        }
    }

    private func importOne(_ item: BatchItem) async throws -> Report {
        let outcome = try await importStatement.execute(item.file, item.request).requireOutcome()
        return ImportReport(outcome: outcome, isDryRun: item.request.isDryRun).report
    }

    private func importSeveral(
        _ shares: AnswerSharer.Shares,
        _ options: Options
    ) async throws -> Report {
        let batch = try await importBatch.execute(shares.items, isDryRun: options.isDryRun).get()

        // One answer about lookalikes goes for every file, so the question must show them all.
        let lookalikes = batch.files.compactMap(\.question).flatMap(\.lookalikes)
        guard lookalikes.isEmpty else { throw UnansweredQuestion(StatementQuestion(lookalikes)) }

        let allFiles = shares.items.map(\.file)
        let imported = try zip(shares.items, batch.files).map { item, result in
            if let question = result.question, options.answerWentElsewhere(for: question, of: item)
            {
                let name = item.file.name(among: allFiles)
                throw StoppedFile(item, by: UnansweredQuestion(question, onlyFor: name))
            }
            do {
                return BatchReport.File(name: item.file.name, outcome: try result.requireOutcome())
            } catch let error as any Explained {
                throw StoppedFile(item, by: error)
            }
        }
        return BatchReport(files: imported, batch: batch, unusedAnswers: shares.unused).report
    }
}

/// Names the file that has stopped an import of several.
private struct StoppedFile: Explained {
    let message: String

    init(_ item: BatchItem, by reason: any Explained) {
        message = "\(item.file.name), for \(item.request.account): \(reason.message)"
    }
}

extension BatchResult.FileResult {
    /// Throws whatever has kept the file from being imported.
    fileprivate func requireOutcome() throws -> ImportOutcome {
        switch try get() {
        case .finished(let outcome):
            return outcome
        case .needsAnswer(let question):
            throw UnansweredQuestion(question)
        case .hasUnreadableLines(let lines):
            throw UnreadableLines(lines: lines)
        }
    }
}
