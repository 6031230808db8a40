import CorePresentation

struct HistoryCommands {
    let list: ListHistoryUseCase
    let export: ExportHistoryUseCase

    var all: [Command] {
        [
            Command(
                "history",
                "Show the runs that were reset, newest first.",
                examples: ["history --limit 5"],
                Option.limit
            ) { limit in
                Report(Array(try await list.execute().get().prefix(limit ?? .max)))
            },
            Command(
                "export",
                "Write the history as CSV.",
                examples: ["export", "export --output runs.csv"],
                Option.output
            ) { path in
                let document = try await export.execute(to: path).get()
                if let path { return Report("Wrote \(path).", json: ["output": path]) }
                let entries = try await list.execute().get()
                return Report(document, json: JSON(Array(entries.reversed())))
            },
        ]
    }
}
