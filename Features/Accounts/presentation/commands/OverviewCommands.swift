import CorePresentation

/// The command that exports the books as a whole.
struct OverviewCommands {
    let exportBooks: ExportBooksUseCase

    var all: [Command] { [export] }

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
