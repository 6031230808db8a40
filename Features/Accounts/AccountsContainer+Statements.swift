import CorePresentation

/// Builds what reads statement files.
extension AccountsContainer {
    var statementCommands: [Command] {
        let importer = CommandImporter(
            routeStatements: routeStatements,
            importStatement: importStatement,
            importBatch: importBatch
        )
        let parting = PartingCommands(
            listMatches: listMatches,
            unmatchEntries: unmatchEntries,
            unpairTransfers: unpairTransfers
        )
        return [
            ImportCommand(openStatement: openStatement, importer: importer, names: names).command,
            PairCommand(findTransfers: findTransfers, pairTransfers: pairTransfers).command,
        ] + parting.all
    }

    var matchesReducer: MatchesReducer {
        MatchesReducer(listMatches: listMatches, unmatch: unmatchEntries)
    }

    var batchForm: BatchForm {
        BatchForm(openStatement: openStatement)
    }

    func batchReducer(for files: [StatementFile]) -> BatchReducer {
        BatchReducer(files: files, routeStatements: routeStatements, importBatch: importBatch)
    }

    var transfersReducer: TransfersReducer {
        TransfersReducer(findTransfers: findTransfers, pairTransfers: pairTransfers)
    }

    func importReducer(for file: StatementFile) -> ImportReducer {
        ImportReducer(file: file, importStatement: importStatement)
    }

    func importForm(for account: String, accounts: [String]) -> ImportForm {
        ImportForm(account: account, accounts: accounts, openStatement: openStatement)
    }

    private var openStatement: OpenStatementUseCase {
        OpenStatementUseCase(source: FileStatementSource())
    }

    var unmatchEntries: UnmatchUseCase { UnmatchUseCase(books: books) }
    var unpairTransfers: UnpairUseCase { UnpairUseCase(books: books) }

    private var listMatches: ListMatchesUseCase { ListMatchesUseCase(books: books) }
    private var routeStatements: RouteStatementsUseCase { RouteStatementsUseCase(books: books) }
    private var importBatch: ImportBatchUseCase { ImportBatchUseCase(books: books) }
    private var importStatement: ImportStatementUseCase { ImportStatementUseCase(books: books) }
    private var findTransfers: FindTransfersUseCase { FindTransfersUseCase(books: books) }
    private var pairTransfers: PairTransfersUseCase { PairTransfersUseCase(books: books) }
}
