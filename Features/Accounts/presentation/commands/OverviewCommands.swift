import CoreDomain
import CorePresentation

struct OverviewCommands {
    let report: GetReportUseCase
    let netWorth: GetNetWorthUseCase
    let export: ExportBooksUseCase
    let time: any TimeSource

    var all: [Command] {
        [
            Command(
                "report",
                "Show a month's income and spending by category.",
                examples: ["report", "report --month 2026-02"],
                Option.month
            ) { month in
                let month = month ?? Month(of: time.today)
                return Report(try await report.execute(month).get(), for: month)
            },
            Command(
                "networth",
                "Show what all accounts held at the end of each month.",
                examples: ["networth --limit 12"],
                Option("limit", "N", "Show only the last months.", .number())
            ) { limit in
                Report(try await netWorth.execute().get(), months: limit ?? .max)
            },
            Command(
                "export",
                "Write the books as CSV, JSON or an hledger journal.",
                examples: ["export", "export --format journal --output books.journal"],
                Option(
                    "format",
                    "FORMAT",
                    "csv, json or journal. The default is csv.",
                    .choice,
                    default: Archive.Format.csv
                ),
                Option.output
            ) { format, path in
                let exported = try await export.execute(as: format, to: path).get()
                if let path { return Report("Wrote \(path).", json: ["output": path]) }
                return Report(exported.document, json: exported.archive.json)
            },
        ]
    }
}
