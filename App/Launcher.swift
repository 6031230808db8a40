import CorePresentation
import Foundation

/// Does what the command line asks, and gives the exit status.
@MainActor
struct Launcher {
    let container: AppContainer

    func run(_ typed: [String]) async -> Int32 {
        let tree = CommandTree(container: container)
        do {
            switch try Invocation(typed, in: tree) {
            case .print(let text): try StandardStream.output.write(line: text)
            case .open(let module, let isPlain): return try await open(module, isPlain: isPlain)
            case .run(let command, let place, let arguments, let asJSON):
                return try await run(command, at: place, arguments, asJSON: asJSON)
            }
            return 0
        } catch {
            StandardStream.tell("satchel: \(error.explanation)")
            return error is UsageError ? 2 : 1
        }
    }

    private func open(_ module: Module?, isPlain: Bool) async throws -> Int32 {
        let shell = Shell(container: container, opening: module)
        let hasTerminal = isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1
        if isPlain || !hasTerminal || container.environment["TERM"] == "dumb" {
            try await PlainShell(shell: shell).run()
            return 0
        }
        return await FullScreenShell(
            shell: shell,
            usesColour: container.environment["NO_COLOR"] == nil
        ).run()
    }

    private func run(_ command: Command, at place: String, _ arguments: [String], asJSON: Bool)
        async throws -> Int32
    {
        let console = TerminalConsole()
        let report: Report
        do {
            defer { console.clearProgress() }
            report = try await command.run(arguments, console: console.console)
        } catch let error as UsageError {
            throw UsageError("\(error.message)\nUsage: \(Help.usage(of: command, at: place))")
        }
        try StandardStream.output.write(line: asJSON ? report.json.text : report.text)
        for warning in report.warnings { StandardStream.tell(warning) }
        return report.isFailure ? 1 : 0
    }
}
