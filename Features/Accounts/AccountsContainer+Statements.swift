import CorePresentation

/// What comes from banks: statement files and the remote source.
extension AccountsContainer {
    var bankCommands: [Command] {
        StatementCommands(
            open: openStatement,
            importStatement: importStatement,
            findTransfers: find,
            pairTransfers: pair
        ).all
            + BankCommands(
                connect: connect,
                disconnect: disconnect,
                sync: sync,
                listRemote: listRemote,
                link: link,
                time: platform.time
            ).all
    }

    var transfersReducer: TransfersReducer { TransfersReducer(find: find, pair: pair) }

    var bankReducer: BankReducer {
        BankReducer(
            getStatus: GetBankStatusUseCase(remote: remote, repository: books, time: platform.time),
            sync: sync,
            listRemote: listRemote,
            disconnect: disconnect
        )
    }

    func importReducer(for file: StatementFile) -> ImportReducer {
        ImportReducer(file: file, importStatement: importStatement)
    }

    var connectForm: ConnectForm { ConnectForm(connect: connect) }
    var syncSinceForm: SyncSinceForm { SyncSinceForm(time: platform.time) }

    func linkForm(for list: RemoteAccountList) -> LinkForm { LinkForm(list: list, link: link) }

    func importForm(for account: String, accounts: [String]) -> ImportForm {
        ImportForm(account: account, accounts: accounts, open: openStatement)
    }

    var getAccount: GetAccountUseCase {
        GetAccountUseCase(
            accounts: DefaultAccountRepository(local: books, remote: remote, time: platform.time)
        )
    }

    private var remote: any AccountRemoteSource {
        SimpleFINRemoteSource(
            secrets: platform.secrets,
            transport: platform.http,
            time: platform.time
        )
    }

    private var bank: BankService { BankService(remote: remote, local: books, time: platform.time) }
    private var sync: SyncBankUseCase {
        SyncBankUseCase(bank: bank, repository: books, time: platform.time)
    }
    private var connect: ConnectBankUseCase { ConnectBankUseCase(remote: remote) }
    private var disconnect: DisconnectBankUseCase { DisconnectBankUseCase(remote: remote) }
    private var listRemote: ListRemoteAccountsUseCase {
        ListRemoteAccountsUseCase(bank: bank, repository: books)
    }
    private var link: LinkAccountUseCase { LinkAccountUseCase(repository: books) }
    private var find: FindTransfersUseCase { FindTransfersUseCase(repository: books) }
    private var pair: PairTransfersUseCase { PairTransfersUseCase(repository: books) }
    private var openStatement: OpenStatementUseCase {
        OpenStatementUseCase(source: FileStatementSource())
    }

    private var importStatement: ImportStatementUseCase {
        ImportStatementUseCase(read: ReadStatementUseCase(repository: books), repository: books)
    }
}
