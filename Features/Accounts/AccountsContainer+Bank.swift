import CorePresentation

/// Builds what talks to the bank's server.
extension AccountsContainer {
    var bankCommands: [Command] {
        BankCommands(
            connect: connect,
            disconnect: disconnect,
            sync: sync,
            listRemote: listRemote,
            link: link,
            time: platform.time
        ).all
    }

    var bankReducer: BankReducer {
        BankReducer(
            getStatus: GetBankStatusUseCase(remote: remote, books: books, time: platform.time),
            sync: sync,
            listRemote: listRemote,
            disconnect: disconnect
        )
    }

    var connectForm: ConnectForm { ConnectForm(connect: connect) }
    var syncSinceForm: SyncSinceForm { SyncSinceForm(time: platform.time) }

    func linkForm(for list: RemoteAccountList) -> LinkForm { LinkForm(list: list, link: link) }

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
        SyncBankUseCase(bank: bank, books: books, time: platform.time)
    }
    private var connect: ConnectBankUseCase { ConnectBankUseCase(remote: remote) }
    private var disconnect: DisconnectBankUseCase { DisconnectBankUseCase(remote: remote) }
    private var listRemote: ListRemoteAccountsUseCase {
        ListRemoteAccountsUseCase(bank: bank, books: books)
    }
    private var link: LinkAccountUseCase { LinkAccountUseCase(books: books) }
}
