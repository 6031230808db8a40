import CorePresentation

/// Builds what reads statement files.
extension AccountsContainer {
    var statementCommands: [Command] {
        [
            ImportCommand(
                openStatement: openStatement,
                importStatement: importStatement,
                names: names
            ).command,
            PairCommand(findTransfers: findTransfers, pairTransfers: pairTransfers).command,
        ]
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

    private var importStatement: ImportStatementUseCase { ImportStatementUseCase(books: books) }
    private var findTransfers: FindTransfersUseCase { FindTransfersUseCase(books: books) }
    private var pairTransfers: PairTransfersUseCase { PairTransfersUseCase(books: books) }
}
