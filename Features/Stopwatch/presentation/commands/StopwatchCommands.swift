import CorePresentation

/// The commands that work on any stopwatch. They call the same use cases as the screen.
struct StopwatchCommands {
    let parameters: StopwatchParameters
    let actions: StopwatchActions
    let toggleStopwatch: ToggleStopwatchUseCase
    let stopStopwatch: StopStopwatchUseCase
    let readStatus: ReadStatusUseCase
    let listStopwatches: ListStopwatchesUseCase
    let removeStopwatch: RemoveStopwatchUseCase
    let armAlarms: ArmAlarmsUseCase

    var all: [Command] {
        [
            command("start", "Start from zero.", performing: .start),
            command("pause", "Stop counting for now.", performing: .pause),
            command("resume", "Go on after a pause.", performing: .resume),
            toggle,
            command("lap", "Record a lap.", performing: .lap),
            stop,
            command("reset", "File the run in history and go back to zero.", performing: .reset),
            status,
            list,
            remove,
        ]
    }

    private var toggle: Command {
        Command(
            "toggle",
            "Start, pause or resume, whichever fits.",
            examples: ["toggle", "toggle --name reading"],
            parameters.nameOption
        ) { name in
            let reading = try await toggleStopwatch.execute(name).get()
            return Report(reading, warnings: await armAlarms.execute())
        }
    }

    private var stop: Command {
        Command(
            "stop",
            "Do as reset does, and show the run that was filed.",
            examples: ["stop", "stop --name reading"],
            parameters.nameOption
        ) { name in
            let entry = try await stopStopwatch.execute(name).get()
            let warnings = await armAlarms.execute().map(\.message)
            return Report("Filed \(entry.summary).", json: entry.json, warnings: warnings)
        }
    }

    private var status: Command {
        Command(
            "status",
            "Show the time and the laps.",
            examples: [
                "status", "status --name reading", "status --active --format '{name} {time}'",
            ],
            parameters.nameOption,
            Flag("active", "Whichever stopwatch is in use, with no text if none is."),
            Option(
                "format",
                "TEXT",
                "One line, in which these are filled in: \(StatusFormat.fieldList).",
                .parsed { try StatusFormat($0) }
            )
        ) { name, wantsActive, format in
            let status = try await readStatus.execute(name, prefersActive: wantsActive).get()
            if wantsActive, !status.isAnyInUse {
                return Report("", json: status.reading.json)
            }
            return Report(status.reading, format: format, warnings: status.warnings)
        }
    }

    private var list: Command {
        Command("list", "Show every stopwatch.") {
            let readings = try await listStopwatches.execute().get()
            return Report(readings, warnings: await armAlarms.execute(among: readings))
        }
    }

    private var remove: Command {
        Command(
            "remove",
            "Forget a named stopwatch. Its run is filed in history.",
            examples: ["remove tea"],
            Argument("NAME", "The stopwatch's name.", parameters.name)
        ) { name in
            try await removeStopwatch.execute(name).get()
            return Report("Removed '\(name.text)'.", json: ["removed": name.text])
        }
    }

    private func command(
        _ word: String,
        _ summary: String,
        performing action: StopwatchAction
    ) -> Command {
        let examples = [word, "\(word) --name reading"]
        return Command(word, summary, examples: examples, parameters.nameOption) { name in
            let reading = try await actions.perform(action, on: name).get()
            return Report(reading, warnings: await armAlarms.execute())
        }
    }
}
