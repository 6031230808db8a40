import CoreDomain
import CorePresentation

/// Does what the command line asks, and gives the exit status.
@MainActor
struct Launcher {
    private let container: AppContainer
    private let interruption: Interruption

    init(container: AppContainer) {
        self.container = container
        interruption = Interruption(time: container.time)
    }

    func run(_ arguments: [String]) async -> ExitStatus {
        let parser = InvocationParser(tree: CommandTree(container: container))
        do {
            if let path = container.environment[AppName.variable("LOG")] {
                try TraceFile.start(at: path, time: container.time)
            }
            return try await perform(parser.parse(arguments))
        } catch {
            StandardStream.tellAsApp(error.explanation)
            // A script stops at Ctrl-C only if the program that it was running died of the signal.
            if let signal = interruption.signal {
                Signals.takeDefaultAction(signal)
            }
            return error is UsageError ? .wrongUsage : .failure
        }
    }

    private func perform(_ invocation: Invocation) async throws -> ExitStatus {
        switch invocation {
        case .print(let text):
            try StandardStream.output.write(line: text)
            return .success
        case .complete(let words):
            let completions = Completions(tree: CommandTree(container: container))
            let candidates = try await completions.candidates(for: words)
            try StandardStream.output.write(line: candidates.joined(separator: "\n"))
            return .success
        case .open(let module, let isPlain):
            return await open(module, isPlain: isPlain)
        case .run(let call):
            return try await run(call)
        }
    }

    private func open(_ module: Module?, isPlain: Bool) async -> ExitStatus {
        let shell = Shell(container: container, opening: module)
        let hasTerminal = StandardInput.isTerminal && StandardStream.output.isTerminal
        if isPlain || !hasTerminal || isTerminalDumb {
            return await PlainShell(shell: shell).run()
        }

        let theme = Theme(
            usesColour: container.environment["NO_COLOR"] == nil,
            hasTrueColour: ["truecolor", "24bit"].contains(container.environment["COLORTERM"])
        )
        return await FullScreenShell(shell: shell, theme: theme).run()
    }

    private func run(_ call: CommandCall) async throws -> ExitStatus {
        let report = try await report(of: call)

        try StandardStream.output.write(line: call.wantsJSON ? report.json.text : report.text)
        for warning in report.warnings {
            StandardStream.tell(warning)
        }
        return report.isFailure ? .failure : .success
    }

    private func report(of call: CommandCall) async throws -> Report {
        let canDraw = StandardStream.error.isTerminal && !isTerminalDumb
        let terminal = TerminalConsole(canDraw: canDraw, onProgress: interruption.watchForSignals)
        defer { terminal.clearProgress() }

        do {
            return try await interruption.run {
                try await call.command.run(call.arguments, console: terminal.console)
            }
        } catch let error as UsageError {
            let usage = Help.usage(of: call.command, at: call.place)
            throw UsageError("\(error.message)\nUsage: \(usage)")
        }
    }

    /// A dumb terminal shows escape codes as text.
    private var isTerminalDumb: Bool {
        container.environment["TERM"] == "dumb"
    }
}
