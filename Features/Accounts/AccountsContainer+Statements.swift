import CorePresentation

/// Builds what reads statement files.
extension AccountsContainer {
    var statementCommands: [Command] {
        StatementCommands(
            open: openStatement,
            importStatement: importStatement,
            findTransfers: find,
            pairTransfers: pair
        ).all
    }

    var transfersReducer: TransfersReducer { TransfersReducer(find: find, pair: pair) }

    func importReducer(for file: StatementFile) -> ImportReducer {
        ImportReducer(file: file, importStatement: importStatement)
    }

    func importForm(for account: String, accounts: [String]) -> ImportForm {
        ImportForm(account: account, accounts: accounts, open: openStatement)
    }

    private var find: FindTransfersUseCase { FindTransfersUseCase(books: books) }
    private var pair: PairTransfersUseCase { PairTransfersUseCase(books: books) }
    private var openStatement: OpenStatementUseCase {
        OpenStatementUseCase(source: FileStatementSource())
    }

    private var importStatement: ImportStatementUseCase {
        ImportStatementUseCase(read: ReadStatementUseCase(books: books), books: books)
    }
}
