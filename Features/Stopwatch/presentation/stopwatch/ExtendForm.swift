import CorePresentation

/// Asks how much more time a countdown gets.
struct ExtendForm: Form {
    enum Field {
        case length
    }

    let name: StopwatchName
    let expectedRun: ExpectedRun
    let extendCountdown: ExtendCountdownUseCase
    let armAlarms: ArmAlarmsUseCase
    let title = "Extend"
    let fields = [FormField(Field.length, "By", text: "5m")]

    func submit(_ values: FormValues<Field>) async throws -> ArmedCountdown {
        let length = try values.parsed(.length, TimerLength.init)
        let extended = try await extendCountdown.execute(name, by: length, expecting: expectedRun)
            .get()
        return await ArmedCountdown(extended, armedBy: armAlarms)
    }

    func notice(for countdown: ArmedCountdown) -> String { countdown.warnings.message }
}
