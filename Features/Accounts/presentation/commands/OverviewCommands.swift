import CorePresentation

/// The commands that sum up or export the books as a whole.
struct OverviewCommands {
    let getNetWorth: GetNetWorthUseCase
    let exportBooks: ExportBooksUseCase

    var all: [Command] { [netWorth, export] }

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
