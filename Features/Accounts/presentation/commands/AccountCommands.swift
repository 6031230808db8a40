import CorePresentation

/// The commands that open, show and change accounts.
struct AccountCommands {
    let openAccount: OpenAccountUseCase
    let listAccounts: ListAccountsUseCase
    let getAccount: GetAccountUseCase
    let editAccount: EditAccountUseCase
    let closeAccount: CloseAccountUseCase
    let names: NameFormats

    private let kindOption = Option(
        "type",
        "TYPE",
        "checking, savings, cash, card or loan.",
        Format<Account.Kind>.choice
    )
    private let balanceOption = Option(
        "balance",
        "AMOUNT",
        "The opening balance. What you owe is negative.",
        .text
    )

    private var nameArgument: Argument<String> {
        Argument("NAME", "The account's name, in any letter case.", names.account)
    }

    var all: [Command] { [open, list, show, rename, amend, close, reopen] }

    private var open: Command {
        let currencyHelp = "An ISO code. The default is USD."
        return Command(
            "open",
            "Open an account.",
            examples: [
                "open Checking --balance 1250.00",
                "open Visa --type card --currency EUR --balance -80",
            ],
            Argument("NAME", "The account's name, in any letter case.", .text),
            Option("currency", "CODE", currencyHelp, .currency, default: .standard),
            kindOption,
            balanceOption
        ) { name, currency, kind, balance in
            let draft = AccountDraft(name: name, kind: kind, opening: balance)
            return Report(try await openAccount.execute(draft, currency: currency).get())
        }
    }

    private var list: Command {
        Command("list", "Show every account with its balance.") {
            Report(try await listAccounts.execute().get())
        }
    }

    private var show: Command {
        Command(
            "show",
            "Show one account.",
            examples: ["show Checking", "show Checking --refresh"],
            nameArgument,
            Flag("refresh", "Fetch it from the bank first.")
        ) { name, refresh in
            let snapshot = try await getAccount.execute(name, refresh: refresh).get()
            return snapshot.report
        }
    }

    private var rename: Command {
        Command(
            "rename",
            "Give an account another name.",
            examples: ["rename Checking Everyday"],
            nameArgument,
            Argument("NEW", "The new name.", .text)
        ) { name, newName in
            try await Report.change { consent in
                await editAccount.execute(name, AccountDraft(name: newName), consent: consent)
            }
        }
    }

    private var amend: Command {
        Command(
            "amend",
            "Change an account's type or opening balance.",
            examples: ["amend Checking --balance 1300"],
            nameArgument,
            kindOption,
            balanceOption,
            Flag.yes
        ) { name, kind, balance, yes in
            guard kind != nil || balance != nil else {
                throw UsageError("Give --type or --balance.")
            }

            let draft = AccountDraft(kind: kind, opening: balance)
            return try await Report.change(yes: yes) { consent in
                await editAccount.execute(name, draft, consent: consent)
            }
        }
    }

    private var close: Command {
        Command(
            "close",
            "Close an account. Its history stays.",
            examples: ["close Visa"],
            nameArgument
        ) { name in
            Report(try await closeAccount.execute(name, isClosed: true).get())
        }
    }

    private var reopen: Command {
        Command(
            "reopen",
            "Open a closed account again.",
            examples: ["reopen Visa"],
            nameArgument
        ) { name in
            Report(try await closeAccount.execute(name, isClosed: false).get())
        }
    }
}
