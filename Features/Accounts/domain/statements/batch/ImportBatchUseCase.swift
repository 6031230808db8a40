import CoreDomain

/// Imports several statement files as one undo step. Either all are imported or none.
///
/// A dry run also writes, and is then rolled back, because what is new in one file depends on the
/// files before it.
struct ImportBatchUseCase: Sendable {
    private typealias Preparation = Result<StatementPreparer.Preparation, AccountsError>

    let books: Books

    func execute(_ items: [BatchItem], isDryRun: Bool) async -> Result<BatchResult, AccountsError> {
        let preparations = await prepare(items)

        return await books.change(\.statementImporter, \.accounts, \.importedRows) {
            importer,
            accounts,
            importedRows in
            try Task.checkCancellation()
            let results = try importOldestFirst(preparations, with: importer)
            var batch = BatchResult(files: results, isDryRun: isDryRun)
            guard let outcomes = batch.outcomes else { return batch }

            for item in items {
                try item.request.answers.lookalikes?.requireEveryID(in: outcomes)
            }
            if outcomes.contains(where: { $0.likelyTransfers > 0 }) {
                let finder = TransferFinder(accounts: accounts, importedRows: importedRows)
                batch.likelyTransfers = try finder.allLikelyTransfers().count
            }
            return batch
        }
    }

    private func prepare(_ items: [BatchItem]) async -> [Preparation] {
        let preparer = StatementPreparer(books: books)

        var preparations: [Preparation] = []
        for item in items {
            let preparation = await Preparation.catching {
                try await preparer.prepare(item.file, item.request)
            }
            preparations.append(preparation)
        }
        return preparations
    }

    /// A statement's closing balance is checked against the books, so older rows must be there.
    private func importOldestFirst(
        _ preparations: [Preparation],
        with importer: StatementImporter
    ) throws -> [BatchResult.FileResult] {
        let firstDays = preparations.map(firstDay)
        let oldestFirst = preparations.indices.sorted { first, second in
            firstDays[first] < firstDays[second]
        }

        var results: [Int: BatchResult.FileResult] = [:]
        for index in oldestFirst {
            switch preparations[index] {
            case .success(.ready(let prepared)):
                results[index] = .success(try importer.write(prepared))
            case .success(.stopped(let result)):
                results[index] = .success(result)
            case .failure(let error):
                results[index] = .failure(error)
            }
        }
        return preparations.indices.compactMap { results[$0] }
    }

    private func firstDay(of preparation: Preparation) -> CalendarDay {
        guard case .success(.ready(let prepared)) = preparation, let days = prepared.statement.days
        else { return CalendarDay(ordinal: 0) }
        return days.lowerBound
    }
}
