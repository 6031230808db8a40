import CoreDomain

/// Rings by running the user's own command, or else the desktop's program for notifications.
///
/// A timer's name is the user's text, so it travels in variables and whole arguments. It is never
/// part of a shell command or a script.
struct ProgramRinger: Ringer {
    private struct Invocation {
        let program: String
        let arguments: [String]
    }

    private static let shell = "/bin/sh"
    private static let appleScript = """
        on run arguments
            display notification (item 1 of arguments) with title "\(AppName.title)"
        end run
        """

    let processes: any Processes
    let settings: any Settings
    let commandSetting: Setting<String>
    /// Words the alarm.
    let message: @Sendable (Reading) -> String

    private var remedy: String {
        "Check the setting stopwatch.on-done and try its command in a shell, "
            + "or unset it and install notify-send."
    }

    func canRing() throws(Fault) -> Bool {
        try invocation(saying: "") != nil
    }

    func ring(for reading: Reading) async -> Result<Void, Fault> {
        let text = message(reading)
        let variables = [
            AppName.variable("TIMER"): reading.name.text,
            AppName.variable("PHASE"): reading.phase?.kind.rawValue ?? "done",
            AppName.variable("MESSAGE"): text,
        ]

        do throws(Fault) {
            guard let invocation = try invocation(saying: text) else {
                throw Fault("There was nothing to ring with.", remedy: remedy)
            }
            let result = await processes.run(
                invocation.program,
                arguments: invocation.arguments,
                environment: variables
            )
            return result.mapError { fault in Fault(fault.cause, remedy: remedy) }
        } catch {
            return .failure(error)
        }
    }

    private func invocation(saying text: String) throws(Fault) -> Invocation? {
        if let command = try settings.value(of: commandSetting).nonBlank {
            return Invocation(program: Self.shell, arguments: ["-c", command])
        }

        let notifiers = [
            Invocation(program: "notify-send", arguments: ["-a", AppName.title, "--", text]),
            Invocation(program: "osascript", arguments: ["-e", Self.appleScript, "--", text]),
        ]
        return notifiers.first { processes.isInstalled($0.program) }
    }
}
