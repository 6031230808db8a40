import CorePresentation

struct AccountCommands {
    let open: OpenAccountUseCase
    let list: ListAccountsUseCase
    let get: GetAccountUseCase
    let edit: EditAccountUseCase
    let close: CloseAccountUseCase

    private let name = Argument("NAME", "The account's name, in any letter case.", .text)
    private let kind = Option(
        "type",
        "TYPE",
        "checking, savings, cash, card or loan.",
        Format<Account.Kind>.choice
    )
    private let balance = Option(
        "balance",
        "AMOUNT",
        "The opening balance. What you owe is negative.",
        .text
    )

    var all: [Command] {
        [
            Command(
                "open",
                "Open an account.",
                examples: [
                    "open Checking --balance 1250.00",
                    "open Visa --type card --currency EUR --balance -80",
                ],
                name,
                Option(
                    "currency",
                    "CODE",
                    "An ISO code. The default is USD.",
                    .currency,
                    default: .standard
                ),
                kind,
                balance
            ) { name, currency, kind, balance in
                let draft = AccountDraft(name: name, kind: kind, opening: balance)
                return Report(try await open.execute(draft, currency: currency).get())
            },
            Command("list", "Show every account with its balance.") {
                Report(try await list.execute().get())
            },
            Command(
                "show",
                "Show one account.",
                examples: ["show Checking", "show Checking --refresh"],
                name,
                Flag("refresh", "Fetch it from the bank first.")
            ) { name, refresh in
                try await get.execute(name, refresh: refresh).get().report
            },
            Command(
                "rename",
                "Give an account another name.",
                examples: ["rename Checking Everyday"],
                name,
                Argument("NEW", "The new name.", .text)
            ) { name, new in
                try await .change { await edit.execute(name, AccountDraft(name: new), consent: $0) }
            },
            Command(
                "amend",
                "Change an account's type or opening balance.",
                examples: ["amend Checking --balance 1300"],
                name,
                kind,
                balance,
                Flag.yes
            ) { name, kind, balance, yes in
                guard kind != nil || balance != nil else {
                    throw UsageError("Give --type or --balance.")
                }
                return try await .change(yes: yes) {
                    await edit.execute(
                        name,
                        AccountDraft(kind: kind, opening: balance),
                        consent: $0
                    )
                }
            },
            Command("close", "Close an account. Its history stays.", examples: ["close Visa"], name)
            { name in
                Report(try await close.execute(name, isClosed: true).get())
            },
            Command("reopen", "Open a closed account again.", examples: ["reopen Visa"], name) {
                name in
                Report(try await close.execute(name, isClosed: false).get())
            },
        ]
    }
}

extension Format<Currency> {
    static var currency: Self { .parsed { try Currency($0) } }
}
