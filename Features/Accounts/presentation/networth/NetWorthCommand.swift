import CorePresentation

/// The command that shows net worth.
struct NetWorthCommand {
    let getNetWorth: GetNetWorthUseCase
    let convertNetWorth: ConvertNetWorthUseCase

    var command: Command {
        Command(
            "networth",
            "Show what all accounts held at the end of each month.",
            examples: ["networth --limit 12", "networth --in EUR"],
            Option("limit", "N", "Show only the last months.", .number()),
            Option.conversion
        ) { limit, currency in
            let lastMonths = limit ?? .max
            guard let currency else {
                return Report(try await getNetWorth.execute().get(), lastMonths: lastMonths)
            }

            let result = await convertNetWorth.execute(into: currency, lastMonths: lastMonths)
            let converted = try result.get()
            return Report(
                [converted.history],
                lastMonths: lastMonths,
                warnings: converted.noteLines
            )
        }
    }
}
