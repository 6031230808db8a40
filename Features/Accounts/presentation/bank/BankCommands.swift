import CoreDomain
import CorePresentation

struct BankCommands {
    let connect: ConnectBankUseCase
    let disconnect: DisconnectBankUseCase
    let sync: SyncBankUseCase
    let listRemote: ListRemoteAccountsUseCase
    let link: LinkAccountUseCase
    let time: any TimeSource

    var all: [Command] {
        [
            Command(
                "connect",
                "Connect to your banks with a SimpleFIN setup token, which it asks for.",
                ConsoleAccess()
            ) {
                console in
                try await connect.execute(token: console.secret("Setup token: ")).get()
                return Report(
                    """
                    Connected. `satchel accounts sync` now opens an account for each one at the bank.
                    To keep an account that you already have, use `satchel accounts link` first.
                    """,
                    json: ["connected": true]
                )
            },
            Command(
                "link",
                "List the bank's accounts, or have one sync into an account that you already have.",
                examples: ["link", "link 2 Checking"],
                Argument(
                    optional: "REMOTE",
                    "The bank's account, by name or by its number in the list.",
                    .text
                ),
                Argument(optional: "ACCOUNT", "Your account.", .text)
            ) { remote, name in
                guard (remote == nil) == (name == nil) else {
                    throw UsageError("Give both accounts, or neither.")
                }
                let list = try await listRemote.execute().get()
                guard let remote, let name else { return list.report }
                let change = try await link.execute(list.account(called: remote), to: name).get()
                return Report("\(change.summary).", json: change.value.json)
            },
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
                try await sync.execute(SyncRequest(since: since, lookalikes: lookalikes)).get()
                    .report
            },
            Command("disconnect", "Forget the access to the bank. The books stay as they are.") {
                try await disconnect.execute().get()
                return Report(
                    "Disconnected. Also revoke the access at your SimpleFIN server.",
                    json: ["connected": false]
                )
            },
        ]
    }
}
