import CorePresentation

/// Asks for the lengths and the rounds of a pomodoro or of plain intervals, and starts them.
struct IntervalsForm: Form {
    enum Field {
        case work, rest, longRest, rounds, name
    }

    enum Kind {
        case pomodoro, intervals
    }

    /// A common workout, as an example to type over.
    private static let workout = IntervalPlan(work: .seconds(40), rest: .seconds(20), rounds: 8)

    let kind: Kind
    let suggestedName: StopwatchName
    let startCountdown: StartCountdownUseCase
    let armAlarms: ArmAlarmsUseCase

    var title: String { kind == .pomodoro ? "Pomodoro" : "Intervals" }

    var fields: [FormField<Field>] {
        let plan = kind == .pomodoro ? IntervalPlan.pomodoro : Self.workout
        var fields: [FormField<Field>] = [
            FormField(.work, "Work", text: TimeMapper.withUnits(plan.work)),
            FormField(.rest, "Rest", text: TimeMapper.withUnits(plan.rest)),
        ]
        if let longRest = plan.longRest {
            fields.append(FormField(.longRest, "Long rest", text: TimeMapper.withUnits(longRest)))
        }
        fields.append(FormField(.rounds, "Rounds", text: String(plan.rounds)))
        fields.append(FormField(.name, "Name", text: suggestedName.text))
        return fields
    }

    func submit(_ values: FormValues<Field>) async throws -> ArmedCountdown {
        var plan = try IntervalPlan(
            work: values.parsed(.work, TimerLength.init).duration,
            rest: values.parsed(.rest, TimerLength.init).duration,
            rounds: values.parsed(.rounds, readRounds)
        )
        if kind == .pomodoro {
            plan.longRest = try values.parsed(.longRest, TimerLength.init).duration
        }

        let name = try values.parsed(.name, StopwatchName.init)
        let started = try await startCountdown.execute(name, .intervals(plan)).get()
        return await ArmedCountdown(started, armedBy: armAlarms)
    }

    /// Once the fields have parsed, the use case can only refuse a name that is in use.
    func field(for error: any Error) -> Field? { .name }

    func notice(for countdown: ArmedCountdown) -> String { countdown.warnings.message }

    private func readRounds(_ text: String) throws -> Int {
        guard let rounds = Int(text), IntervalPlan.allowedRounds.contains(rounds) else {
            throw StopwatchError.invalidRounds(text)
        }
        return rounds
    }
}
