import CoreDomain
import CorePresentation

/// The commands that sum up or export the books as a whole.
struct OverviewCommands {
    let getReport: GetReportUseCase
    let getNetWorth: GetNetWorthUseCase
    let exportBooks: ExportBooksUseCase
    let time: any TimeSource

    var all: [Command] { [report, netWorth, export] }

    private var report: Command {
        Command(
            "report",
            "Show a month's income and spending by category.",
            examples: ["report", "report --month 2026-02"],
            Option.month
        ) { chosenMonth in
            let month = chosenMonth ?? Month(of: time.today)
            return Report(try await getReport.execute(month).get(), for: month)
        }
    }

    private var netWorth: Command {
        Command(
            "networth",
            "Show what all accounts held at the end of each month.",
            examples: ["networth --limit 12"],
            Option("limit", "N", "Show only the last months.", .number())
        ) { limit in
            Report(try await getNetWorth.execute().get(), lastMonths: limit ?? .max)
        }
    }

    private var export: Command {
        let formatHelp = "csv, json or journal. The default is csv."
        return Command(
            "export",
            "Write the books as CSV, JSON or an hledger journal.",
            examples: ["export", "export --format journal --output books.journal"],
            Option("format", "FORMAT", formatHelp, .choice, default: Archive.Format.csv),
            Option.output
        ) { format, path in
            let exported = try await exportBooks.execute(as: format, to: path).get()
            guard let path else { return Report(exported.document, json: exported.archive.json) }
            return Report("Wrote \(path).", json: ["output": path])
        }
    }
}
