import CoreDomain
import CorePresentation

/// A countdown that a form has started or changed, with what arming its alarm had to say.
struct ArmedCountdown: Sendable {
    let name: StopwatchName
    let warnings: [AlarmWarning]

    init(_ countdown: Reading, armedBy armAlarms: ArmAlarmsUseCase) async {
        name = countdown.name
        warnings = await armAlarms.execute(for: countdown)
    }
}

/// Asks for a length or a time and for a name, and starts a countdown.
struct CountdownForm: Form {
    enum Field {
        case length, name
    }

    /// `at 15:00` is a time of day, while `15:00` is fifteen minutes.
    private static let timePrefix = "at"

    let suggestedName: StopwatchName
    let startCountdown: StartCountdownUseCase
    let armAlarms: ArmAlarmsUseCase
    let title = "Countdown"

    var fields: [FormField<Field>] {
        [
            FormField(.length, "Length", hint: "25m, 1.5h, 90, 1:30 or at 15:00"),
            FormField(.name, "Name", text: suggestedName.text),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> ArmedCountdown {
        let plan = try values.parsed(.length, readPlan)
        let name = try values.parsed(.name, StopwatchName.init)
        let started = try await startCountdown.execute(name, plan).get()
        return await ArmedCountdown(started, armedBy: armAlarms)
    }

    /// Once both fields have parsed, the use case can only refuse a name that is in use.
    func field(for error: any Error) -> Field? { .name }

    func notice(for countdown: ArmedCountdown) -> String { countdown.warnings.message }

    private func readPlan(_ text: String) throws -> CountdownPlan {
        guard text.lowercased().hasPrefix(Self.timePrefix) else {
            return .length(try TimerLength(text))
        }
        return .until(try TimeOfDay(text.dropFirst(Self.timePrefix.count).trimmed))
    }
}
