import CoreDomain
import CorePresentation

/// The commands that set, list, remove and sync exchange rates.
struct RateCommands {
    let setRate: SetRateUseCase
    let listRates: ListRatesUseCase
    let removeRates: RemoveRatesUseCase
    let syncRates: SyncRatesUseCase
    let time: any TimeSource

    var all: [Command] { [set, list, remove, sync] }

    private var set: Command {
        let dateHelp = "Its first day. Without one, it is today's and fills earlier gaps too."
        return Command(
            "rate set",
            "Set an exchange rate: one FROM buys RATE of TO.",
            examples: ["rate set EUR USD 1.10", "rate set BTC USD 65000 --date 2026-01-31"],
            Argument("FROM", "A currency's code.", .currency),
            Argument("TO", "Another currency's code.", .currency),
            Argument("RATE", "A number such as 1.085.", .text),
            Option("date", "DATE", dateHelp, .day(time))
        ) { from, to, rate, date in
            Report(try await setRate.execute(from: from, to: to, rate, on: date).get())
        }
    }

    private var list: Command {
        Command(
            "rate list",
            "Show the exchange rates, newest first.",
            examples: ["rate list --latest", "rate list GBP --limit 20"],
            Argument(optional: "CURRENCY", "Only the rates of this currency.", .currency),
            Flag("latest", "Only the newest rate of each pair."),
            Option.limit
        ) { currency, onlyLatest, limit in
            let currencies = currency.map { [$0] } ?? []
            let rates =
                onlyLatest
                ? await listRates.latest(with: currencies)
                : await listRates.execute(with: currencies)
            return Report(Array(try rates.get().prefix(limit ?? .max)))
        }
    }

    private var remove: Command {
        Command(
            "rate remove",
            "Remove the rates between two currencies.",
            examples: ["rate remove EUR USD --date 2026-01-31"],
            Argument("FROM", "A currency's code.", .currency),
            Argument("TO", "Another currency's code.", .currency),
            Option("date", "DATE", "Only the rate of this day.", .day(time))
        ) { from, to, date in
            let pair = CurrencyPair(from, to)
            let choice: RemoveRatesUseCase.Choice = date.map { .day(pair, $0) } ?? .all(pair)
            return Report(try await removeRates.execute([choice]).get())
        }
    }

    private var sync: Command {
        Command("rate sync", "Fetch the ECB's exchange rates. This uses the network.") {
            Report(try await syncRates.execute().get().value)
        }
    }
}
