import CorePresentation

/// The commands about finished runs.
struct HistoryCommands {
    let listHistory: ListHistoryUseCase
    let exportHistory: ExportHistoryUseCase

    var all: [Command] { [history, export] }

    private var history: Command {
        Command(
            "history",
            "Show the runs that were reset, newest first.",
            examples: ["history --limit 5"],
            Option.limit
        ) { limit in
            let entries = try await listHistory.execute().get()
            let newest = entries.prefix(limit ?? entries.count)
            return Report(Array(newest))
        }
    }

    private var export: Command {
        Command(
            "export",
            "Write the history as CSV.",
            examples: ["export", "export --output runs.csv"],
            Option.output
        ) { path in
            let exported = try await exportHistory.execute(to: path).get()
            if let path {
                return Report("Wrote \(path).", json: ["output": path])
            }
            return Report(exported.document, json: exported.entries.json)
        }
    }
}
