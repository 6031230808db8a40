import CoreDomain
import CorePresentation

/// The commands that look ahead: they find what recurs, and forecast the balances.
struct ForecastCommands {
    let findSchedules: FindSchedulesUseCase
    let acceptProposals: AcceptProposalsUseCase
    let getForecast: GetForecastUseCase
    let names: NameFormats
    let time: any TimeSource

    var all: [Command] { [find, accept, forecast] }

    private var find: Command {
        Command(
            "schedule find",
            "Propose schedules for the bills and pay that recur in the books.",
            examples: ["schedule find", "schedule find --accept"],
            Flag("accept", "Schedule all that are found.")
        ) { acceptsAll in
            guard acceptsAll else {
                return Report(proposals: try await findSchedules.execute().get())
            }
            return Report(try await acceptProposals.execute(.all).get())
        }
    }

    private var accept: Command {
        let proposal = Format.text.completing {
            try await findSchedules.execute().get().map(\.schedule.payee)
        }
        return Command(
            "schedule accept",
            "Schedule some of what `schedule find` proposes.",
            examples: ["schedule accept 412 418"],
            Argument(each: "PROPOSAL", "Its id or its payee.", proposal)
        ) { proposals in
            Report(try await acceptProposals.execute(.some(proposals)).get())
        }
    }

    private var forecast: Command {
        let toHelp = "The last day. The default is \(Forecast.usualDays) days from today."
        return Command(
            "forecast",
            "Show the balances ahead, and warn of the first day below zero.",
            examples: ["forecast", "forecast Checking --to 2027-06-30"],
            Argument(optional: "ACCOUNT", "Only this account.", names.account),
            Option("to", "DATE", toHelp, .day(time))
        ) { account, lastDay in
            Report(
                forecast: try await getForecast.execute(account: account, through: lastDay).get()
            )
        }
    }
}
