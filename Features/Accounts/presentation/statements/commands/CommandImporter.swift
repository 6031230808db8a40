import CoreDomain
import CorePresentation

/// Imports the files that a command names. A command cannot ask, so a question is its failure.
struct CommandImporter: Sendable {
    /// What was typed besides the files.
    struct Options: Sendable {
        let account: String?
        let assignments: [FileAssignment]
        let answers: StatementAnswers
        let skipsUnreadable: Bool
        let isDryRun: Bool
    }

    let routeStatements: RouteStatementsUseCase
    let importStatement: ImportStatementUseCase
    let importBatch: ImportBatchUseCase

    func run(_ files: [StatementFile], _ options: Options) async throws -> Report {
        let accounts = try await accounts(for: files, options)
        let items = zip(files, accounts).map { file, account in
            let request = ImportRequest(
                account: account,
                answers: options.answers,
                skipsUnreadable: options.skipsUnreadable,
                isDryRun: options.isDryRun
            )
            return BatchItem(file: file, request: request)
        }
        return try await items.count == 1 ? runOne(items[0]) : runSeveral(items, options)
    }

    // MARK: Finding the accounts

    /// `--send` comes first, then `--account`, and then what the books remember.
    private func accounts(for files: [StatementFile], _ options: Options) async throws -> [String] {
        let assigned = try assignedAccounts(among: files, by: options.assignments)
        let routings = try await routeStatements.execute(files).get().routings

        return try zip(files, routings).map { file, routing in
            let named = options.assignments.last { $0.names(file) }?.account
            if let account = [named, assigned[file.signature], options.account].compactMap(\.self)
                .first
            {
                return account
            }

            switch routing {
            case .account(let account):
                return account
            case .unknown(let candidates):
                throw UnknownDestination(
                    file: file,
                    candidates: candidates,
                    assignments: options.assignments,
                    isLikeAllOthers: files.allSatisfy { $0.signature == file.signature }
                )
            }
        }
    }

    private func assignedAccounts(
        among files: [StatementFile],
        by assignments: [FileAssignment]
    ) throws -> [FileSignature: String] {
        var accounts: [FileSignature: String] = [:]
        for assignment in assignments {
            guard let file = files.first(where: assignment.names) else {
                throw UsageError("--send: none of the files is called '\(assignment.fileName)'.")
            }
            accounts[file.signature] = assignment.account
        }
        return accounts
    }

    // MARK: Importing

    private func runOne(_ item: BatchItem) async throws -> Report {
        let outcome = try outcome(of: await importStatement.execute(item.file, item.request))
        return ImportReport(outcome: outcome, isDryRun: item.request.isDryRun).report
    }

    private func runSeveral(_ items: [BatchItem], _ options: Options) async throws -> Report {
        let shared = try await AnswerSharer(importBatch: importBatch).share(
            options.answers,
            among: items
        )
        let batch = try await importBatch.execute(shared.items, isDryRun: options.isDryRun).get()

        // One answer about lookalikes goes for every file, so the question must show them all.
        let lookalikes = batch.files.compactMap(\.question).flatMap(\.lookalikes)
        guard lookalikes.isEmpty else { throw UnansweredQuestion(StatementQuestion(lookalikes)) }

        let files = try zip(shared.items, batch.files).map { item, result in
            do {
                return BatchReport.File(name: item.file.name, outcome: try outcome(of: result))
            } catch let error as any Explained {
                let isAnswerTaken = result.question?.topic.flatMap { options.answers[$0] } != nil
                throw StoppedFile(item, reason: error.message, mustGoAlone: isAnswerTaken)
            }
        }
        return BatchReport(files: files, batch: batch, unusedAnswers: shared.unused).report
    }

    private func outcome(of result: BatchResult.FileResult) throws -> ImportOutcome {
        switch try result.get() {
        case .finished(let outcome):
            return outcome
        case .needsAnswer(let question):
            throw UnansweredQuestion(question)
        case .hasUnreadableLines(let lines):
            throw UnreadableLines(lines: lines)
        }
    }
}

/// Names the file that has stopped an import of several.
private struct StoppedFile: Explained {
    let message: String

    /// A file must go alone if the option that would answer for it is taken by another bank's.
    init(_ item: BatchItem, reason: String, mustGoAlone: Bool) {
        var lines = ["\(item.file.name), for \(item.request.account): \(reason)"]
        if mustGoAlone {
            lines.append(
                "The answer that you gave went to another bank's file. "
                    + "Import this one alone first, and its answer will be remembered."
            )
        }
        message = lines.joined(separator: "\n")
    }
}
