import CoreDomain
import CorePresentation

struct StopwatchCommands {
    let actions: StopwatchActions
    let read: ReadStopwatchUseCase
    let startCountdown: StartCountdownUseCase
    let awaitCountdown: AwaitCountdownUseCase
    let list: ListStopwatchesUseCase
    let remove: RemoveStopwatchUseCase

    private let name = Option(
        "name",
        "NAME",
        "Which stopwatch. The default is main.",
        .parsed { try StopwatchName($0) },
        default: .main
    )

    var all: [Command] {
        [
            command("start", "Start from zero.", actions.start.execute),
            command("pause", "Stop counting for now.", actions.pause.execute),
            command("resume", "Go on after a pause.", actions.resume.execute),
            command("lap", "Record a lap.", actions.lap.execute),
            command("reset", "File the run in history and go back to zero.", actions.reset.execute),
            command("status", "Show the time and the laps.", read.execute),
            countdown,
            Command("list", "Show every stopwatch.") { Report(try await list.execute().get()) },
            Command(
                "remove",
                "Forget a named stopwatch. Its run is filed in history.",
                examples: ["remove tea"],
                Argument("NAME", "The stopwatch's name.", .parsed { try StopwatchName($0) })
            ) { name in
                try await remove.execute(name).get()
                return Report("Removed '\(name.text)'.", json: ["removed": name.text])
            },
        ]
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
            name,
            Flag("wait", "Stay until it is done, then ring the bell."),
            ConsoleAccess()
        ) { length, name, waits, console in
            let started = try await startCountdown.execute(name, length: length).get()
            guard waits else { return Report(started) }
            let done = try await awaitCountdown.execute(name) { reading in
                console.progress(
                    WorkProgress("\(TimeMapper.seconds(reading.shownTime))  \(reading.statusText)")
                )
            }.get()
            console.ring()
            return Report(done.doneMessage, json: done.json)
        }
    }

    private func command(
        _ word: String,
        _ summary: String,
        _ execute: @escaping @Sendable (StopwatchName) async -> Result<Reading, StopwatchError>
    ) -> Command {
        Command(word, summary, examples: [word, "\(word) --name reading"], name) {
            Report(try await execute($0).get())
        }
    }
}
