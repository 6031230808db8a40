import CoreDomain
import CorePresentation

/// The commands about stopwatches and countdowns. They call the same use cases as the screen.
struct StopwatchCommands {
    let actions: StopwatchActions
    let readStopwatch: ReadStopwatchUseCase
    let listStopwatches: ListStopwatchesUseCase
    let removeStopwatch: RemoveStopwatchUseCase
    let startCountdown: StartCountdownUseCase
    let awaitCountdown: AwaitCountdownUseCase

    private let nameOption = Option(
        "name",
        "NAME",
        "Which stopwatch. The default is main.",
        .parsed { try StopwatchName($0) },
        default: .main
    )

    var all: [Command] {
        [
            command("start", "Start from zero.", performing: .start),
            command("pause", "Stop counting for now.", performing: .pause),
            command("resume", "Go on after a pause.", performing: .resume),
            command("lap", "Record a lap.", performing: .lap),
            command("reset", "File the run in history and go back to zero.", performing: .reset),
            status,
            countdown,
            list,
            remove,
        ]
    }

    private var status: Command {
        Command(
            "status",
            "Show the time and the laps.",
            examples: ["status", "status --name reading"],
            nameOption
        ) { name in
            Report(try await readStopwatch.execute(name).get())
        }
    }

    private var countdown: Command {
        Command(
            "countdown",
            "Count down to zero.",
            examples: ["countdown 25m", "countdown 3:30 --name tea --wait"],
            Argument(
                "DURATION",
                "Such as 25m, 1h30m, 90 or 1:30.",
                .parsed { try CountdownLength($0) }
            ),
            nameOption,
            Flag("wait", "Stay until it is done, then ring the bell."),
            ConsoleAccess()
        ) { length, name, shouldWait, console in
            let started = try await startCountdown.execute(name, length: length).get()
            guard shouldWait else { return Report(started) }
            return try await wait(for: started.stopwatch, on: console)
        }
    }

    private var list: Command {
        Command("list", "Show every stopwatch.") {
            Report(try await listStopwatches.execute().get())
        }
    }

    private var remove: Command {
        Command(
            "remove",
            "Forget a named stopwatch. Its run is filed in history.",
            examples: ["remove tea"],
            Argument("NAME", "The stopwatch's name.", .parsed { try StopwatchName($0) })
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
        Command(word, summary, examples: [word, "\(word) --name reading"], nameOption) { name in
            Report(try await actions.perform(action, on: name).get())
        }
    }

    private func wait(for countdown: Stopwatch, on console: Console) async throws -> Report {
        let result = await awaitCountdown.execute(countdown) { reading in
            let time = TimeMapper.wholeSeconds(reading.shownTime)
            console.progress(WorkProgress("\(time)  \(reading.statusText)"))
        }
        let finished = try result.get()

        console.ring()
        return Report(finished.doneMessage, json: finished.json)
    }
}
