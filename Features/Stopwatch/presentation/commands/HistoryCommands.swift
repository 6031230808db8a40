import CoreDomain
import CorePresentation

/// The commands about finished runs.
struct HistoryCommands {
    let parameters: StopwatchParameters
    let listHistory: ListHistoryUseCase
    let addRun: AddRunUseCase
    let editRun: EditRunUseCase
    let removeRuns: RemoveRunsUseCase
    let reportTime: ReportTimeUseCase
    let exportHistory: ExportHistoryUseCase
    let time: any TimeSource

    var all: [Command] { [history, add, edit, remove, report, export] }

    private var history: Command {
        Command(
            "history",
            "Show the filed runs, newest first.",
            examples: ["history --limit 5"],
            Option.limit
        ) { limit in
            let entries = try await listHistory.execute().get()
            let newest = entries.prefix(limit ?? entries.count)
            return Report(Array(newest))
        }
    }

    private var add: Command {
        Command(
            "history add",
            "File a run that no stopwatch timed.",
            examples: ["history add reading 45m --date yesterday --at 21:00"],
            Argument("NAME", "What the time was spent on.", parameters.name),
            Argument("DURATION", "Such as 45m, 1.5h or 1:30:00.", .length),
            Option("date", "DATE", "The day when it started. The default is today.", .day(time)),
            Option("at", "TIME", "When it started, such as 15:00.", .timeOfDay)
        ) { name, length, day, startTime in
            let day = day ?? time.today
            let entry = try await addRun.execute(name, length: length, on: day, at: startTime).get()
            return Report("Added \(entry.summary).", json: entry.json)
        }
    }

    private var edit: Command {
        Command(
            "history edit",
            "Correct a filed run.",
            examples: ["history edit 3 --duration 2h --name thesis"],
            Argument("RUN", "The run's number in history.", .number()),
            Option("name", "NAME", "Another name.", parameters.name),
            Option("duration", "DURATION", "Another length. Laps after its end go.", .length),
            Option("date", "DATE", "Another day.", .day(time)),
            Option("at", "TIME", "Another start, such as 15:00.", .timeOfDay)
        ) { id, name, length, day, startTime in
            let edit = RunEdit(name: name, length: length, day: day, startTime: startTime)
            guard edit != RunEdit() else {
                throw UsageError("Nothing was to change. Give --name, --duration, --date or --at.")
            }

            // A command has seen no run, so its edit is always saved.
            switch try await editRun.execute(id, edit).get() {
            case .saved(let entry), .changedElsewhere(let entry):
                return Report("Saved \(entry.summary).", json: entry.json)
            }
        }
    }

    private var remove: Command {
        Command(
            "history remove",
            "Take runs out of history.",
            examples: ["history remove 3"],
            Argument(each: "RUN", "A run's number in history.", .number())
        ) { ids in
            let removed = try await removeRuns.execute(ids).get()
            return Report(
                "\(StopwatchStep.removedRuns(removed).label).",
                json: ["removed": removed]
            )
        }
    }

    private var report: Command {
        Command(
            "report",
            "Add up the filed runs.",
            examples: ["report", "report --from 2026-03-01 --to today --by day"],
            Option("from", "DATE", "The first day to count.", .day(time)),
            Option("to", "DATE", "The last day to count.", .day(time)),
            Option(
                "by",
                "GROUP",
                "Either name, which is the default, or day.",
                Format<TimeReport.Grouping>.choice,
                default: .name
            )
        ) { first, last, grouping in
            let range = DayRange(first: first, last: last)
            guard !range.isBackwards else {
                throw UsageError(StopwatchError.backwardsRange.message)
            }
            return Report(try await reportTime.execute(range).get(), by: grouping)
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
