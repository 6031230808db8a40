import CoreDomain
import CorePresentation

/// The commands about countdowns, intervals and ringing.
struct CountdownCommands {
    private enum Switch: String, CaseIterable {
        case on, off
    }

    let parameters: StopwatchParameters
    let startCountdown: StartCountdownUseCase
    let extendCountdown: ExtendCountdownUseCase
    let awaitCountdown: AwaitCountdownUseCase
    let setNotifying: SetNotifyingUseCase
    let armAlarms: ArmAlarmsUseCase
    let ringAlarms: RingAlarmsUseCase

    var all: [Command] { [countdown, extend, pomodoro, intervals, notify, ring] }

    private var countdown: Command {
        Command(
            "countdown",
            "Count down to zero.",
            examples: [
                "countdown 25m", "countdown 3:30 --name tea --wait",
                "countdown --at 15:00 --notify",
            ],
            Argument(optional: "DURATION", "Such as 25m, 1.5h, 1h30m, 90 or 1:30.", .length),
            Option("at", "TIME", "End when the clock next shows this, such as 15:00.", .timeOfDay),
            parameters.nameOption,
            Flag("wait", "Stay until it is done, then ring the bell."),
            parameters.notifyFlag,
            ConsoleAccess()
        ) { length, endTime, name, shouldWait, shouldNotify, console in
            let plan = try makePlan(length: length, endTime: endTime)
            let started = try await startCountdown.execute(name, plan, notifying: shouldNotify)
                .get()
            let report = await armAndReport(started)
            guard shouldWait else { return report }
            return try await wait(for: started.stopwatch, on: console)
        }
    }

    private var extend: Command {
        Command(
            "extend",
            "Give a countdown, or the phase that it is in, more time.",
            examples: ["extend 5m"],
            Argument("DURATION", "How much more.", .length),
            parameters.nameOption
        ) { length, name in
            await armAndReport(try await extendCountdown.execute(name, by: length).get())
        }
    }

    private var pomodoro: Command {
        Command(
            "pomodoro",
            "Work in rounds, with a long rest after every fourth.",
            examples: ["pomodoro", "pomodoro --work 50m --rest 10m --name thesis --notify"],
            Option("work", "DURATION", "The default is 25m.", .length),
            Option("rest", "DURATION", "The default is 5m.", .length),
            Option("long-rest", "DURATION", "The default is 15m.", .length),
            Option("rounds", "N", "The default is 4.", .number(IntervalPlan.allowedRounds)),
            parameters.nameOption,
            parameters.notifyFlag
        ) { work, rest, longRest, rounds, name, shouldNotify in
            let usual = IntervalPlan.pomodoro
            let plan = IntervalPlan(
                work: work?.duration ?? usual.work,
                rest: rest?.duration ?? usual.rest,
                rounds: rounds ?? usual.rounds,
                longRest: longRest?.duration ?? usual.longRest
            )
            return try await start(plan, named: name, notifying: shouldNotify)
        }
    }

    private var intervals: Command {
        Command(
            "intervals",
            "Take turns at work and rest, and end with the last work.",
            examples: ["intervals 40s 20s --rounds 8"],
            Argument("WORK", "How long each spell of work is.", .length),
            Argument("REST", "How long each rest is.", .length),
            Option(required: "rounds", "N", "How many.", .number(IntervalPlan.allowedRounds)),
            parameters.nameOption,
            parameters.notifyFlag
        ) { work, rest, rounds, name, shouldNotify in
            let plan = IntervalPlan(work: work.duration, rest: rest.duration, rounds: rounds)
            return try await start(plan, named: name, notifying: shouldNotify)
        }
    }

    private var notify: Command {
        Command(
            "notify",
            "Say whether a countdown that has started rings when no window is open.",
            examples: ["notify on", "notify off --name tea"],
            Argument("STATE", "Either on or off.", Format<Switch>.choice),
            parameters.nameOption
        ) { state, name in
            await armAndReport(try await setNotifying.execute(name, isOn: state == .on).get())
        }
    }

    private var ring: Command {
        Command(
            "ring",
            "Wait and ring for the countdowns that notify. --notify starts this for you."
        ) {
            try await ringAlarms.execute().get()
            return Report("There is nothing left for this process to ring.", json: [:])
        }
    }

    private func makePlan(length: TimerLength?, endTime: TimeOfDay?) throws -> CountdownPlan {
        switch (length, endTime) {
        case (let length?, nil):
            return .length(length)
        case (nil, let endTime?):
            return .until(endTime)
        default:
            throw UsageError("Give either a DURATION, such as 25m, or --at with a time.")
        }
    }

    private func start(
        _ plan: IntervalPlan,
        named name: StopwatchName,
        notifying: Bool
    ) async throws -> Report {
        let result = await startCountdown.execute(name, .intervals(plan), notifying: notifying)
        return await armAndReport(try result.get())
    }

    private func armAndReport(_ countdown: Reading) async -> Report {
        Report(countdown, warnings: await armAlarms.execute(for: countdown))
    }

    private func wait(for countdown: Stopwatch, on console: Console) async throws -> Report {
        let result = await awaitCountdown.execute(countdown) { reading in
            let time = TimeMapper.wholeSeconds(reading.shownTime)
            console.progress(WorkProgress("\(time)  \(reading.statusText)"))
        }
        let finished = try result.get()

        console.ring()
        return Report(finished.alarmMessage, json: finished.json)
    }
}
