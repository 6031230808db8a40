import CoreDomain
import CorePresentation

/// The commands that talk to the bank's server.
struct BankCommands {
    let connectBank: ConnectBankUseCase
    let disconnectBank: DisconnectBankUseCase
    let syncBank: SyncBankUseCase
    let listRemoteAccounts: ListRemoteAccountsUseCase
    let linkAccount: LinkAccountUseCase
    let names: NameFormats
    let time: any TimeSource

    var all: [Command] { [connect, link, sync, disconnect] }

    private var connect: Command {
        Command(
            "connect",
            "Connect to your banks with a SimpleFIN setup token, which it asks for.",
            ConsoleAccess()
        ) { console in
            let token = try SetupToken(text: console.secret("Setup token: "))
            try await connectBank.execute(token: token).get()

            let accounts = "\(AppName.command) accounts"
            return Report(
                """
                Connected. `\(accounts) sync` now opens an account for each one at the bank.
                To keep an account that you already have, use `\(accounts) link` first.
                """,
                json: ["connected": true]
            )
        }
    }

    private var link: Command {
        Command(
            "link",
            "List the bank's accounts, or have one sync into an account that you already have.",
            examples: ["link", "link 2 Checking"],
            Argument(
                optional: "REMOTE",
                "The bank's account, by name or by its number in the list.",
                .text
            ),
            Argument(optional: "ACCOUNT", "Your account.", names.account)
        ) { remoteName, accountName in
            guard (remoteName == nil) == (accountName == nil) else {
                throw UsageError("Give both accounts, or neither.")
            }
            let list = try await listRemoteAccounts.execute().get()
            guard let remoteName, let accountName else { return list.report }

            let remote = try list.account(called: remoteName)
            let change = try await linkAccount.execute(remote, to: accountName).get()
            return Report(
                "\(change.summary).",
                json: change.value.json,
                warnings: list.messages.map(\.text)
            )
        }
    }

    private var sync: Command {
        Command(
            "sync",
            "Fetch new transactions from the bank.",
            examples: ["sync", "sync --since 2026-01-01"],
            Option(
                "since",
                "DATE",
                "Reach back to this day, instead of to the last sync.",
                .day(time)
            ),
            Option.lookalikes
        ) { since, lookalikes in
            let request = SyncRequest(since: since, lookalikes: lookalikes)
            switch try await syncBank.execute(request).get() {
            case .synced(let change):
                return change.value.report
            case .needsAnswer(let question):
                throw UnansweredQuestion(question)
            }
        }
    }

    private var disconnect: Command {
        Command("disconnect", "Forget the access to the bank. The books stay as they are.") {
            try await disconnectBank.execute().get()
            return Report(
                "Disconnected. Also revoke the access at your SimpleFIN server.",
                json: ["connected": false]
            )
        }
    }
}
