import CorePresentation

/// Builds what talks to the bank's server.
extension AccountsContainer {
    var bankCommands: [Command] {
        BankCommands(
            connectBank: connectBank,
            disconnectBank: disconnectBank,
            syncBank: syncBank,
            listRemoteAccounts: listRemoteAccounts,
            linkAccount: linkAccount,
            names: names,
            time: platform.time
        ).all
    }

    var bankReducer: BankReducer {
        BankReducer(
            getStatus: GetBankStatusUseCase(remote: remote, books: books, time: platform.time),
            syncBank: syncBank,
            listRemoteAccounts: listRemoteAccounts,
            disconnectBank: disconnectBank
        )
    }

    var connectForm: ConnectForm {
        ConnectForm(connectBank: connectBank)
    }

    var syncSinceForm: SyncSinceForm {
        SyncSinceForm(time: platform.time)
    }

    func linkForm(for list: RemoteAccountList) -> LinkForm {
        LinkForm(list: list, linkAccount: linkAccount)
    }

    var getAccount: GetAccountUseCase {
        let repository = DefaultAccountRepository(local: books, remote: remote, time: platform.time)
        return GetAccountUseCase(accounts: repository)
    }

    private var remote: any AccountRemoteSource {
        SimpleFINRemoteSource(
            secrets: platform.secrets,
            transport: platform.http,
            time: platform.time
        )
    }

    private var downloader: BankDownloader {
        BankDownloader(remote: remote, books: books, time: platform.time)
    }

    var syncBank: SyncBankUseCase {
        SyncBankUseCase(
            syncer: BankSyncer(downloader: downloader, books: books, time: platform.time)
        )
    }

    private var connectBank: ConnectBankUseCase {
        ConnectBankUseCase(remote: remote)
    }

    private var disconnectBank: DisconnectBankUseCase {
        DisconnectBankUseCase(remote: remote)
    }

    private var listRemoteAccounts: ListRemoteAccountsUseCase {
        ListRemoteAccountsUseCase(downloader: downloader, books: books)
    }

    private var linkAccount: LinkAccountUseCase {
        LinkAccountUseCase(books: books)
    }
}
