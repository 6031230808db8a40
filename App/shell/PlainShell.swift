import CoreDomain
import CoreFeature
import CorePresentation

/// Prints each screen as text and reads input by line, for screen readers and scripts.
@MainActor
struct PlainShell {
    private enum Ending {
        case finished(ExitStatus)
        case interrupted(signal: Int32)
    }

    let shell: Shell

    private var navigator: Navigator { shell.navigator }

    /// Runs until the user quits, the input ends or a signal ends the app.
    func run() async -> ExitStatus {
        let watcher = Task {
            await shell.watch { alert in StandardStream.tell(alert.text) }
        }
        let ending = await converseUntilInterrupted()
        watcher.cancel()

        switch ending {
        case .finished(let status):
            return await shell.close(with: status)
        case .interrupted(let signal):
            let status = await shell.close(with: .ended(by: signal))
            // A script stops at Ctrl-C only if the program that it was running died of the signal.
            Signals.takeDefaultAction(signal)
            return status
        }
    }

    private func converseUntilInterrupted() async -> Ending {
        let (endings, continuation) = AsyncStream.makeStream(of: Ending.self)
        Signals.captureEndings { signal in
            continuation.yield(.interrupted(signal: signal))
        }

        let conversation = Task {
            do {
                try await converse()
                continuation.yield(.finished(.success))
            } catch {
                StandardStream.tellAsApp(error.explanation)
                continuation.yield(.finished(.failure))
            }
        }
        defer { conversation.cancel() }

        let firstEnding = await endings.first { @Sendable _ in true }
        return firstEnding ?? .finished(.failure)
    }

    private func converse() async throws {
        await navigator.settle()
        while !navigator.hasQuit, !Task.isCancelled {
            guard try await printPage(), try await enterNextLine() else { return }
        }
    }

    /// Returns `false` if nobody is reading any more.
    private func printPage() async throws -> Bool {
        let page = PlainPage(navigator: navigator)
        let text = page.text + "\n\n"
        let hasReader = try await BlockingWork.run { try StandardStream.output.write(line: text) }

        if hasReader, page.isPartial {
            StandardStream.tell("Not every row fits. Type pagedown or pageup to see more.")
        }
        return hasReader
    }

    /// Returns `false` at the end of the input.
    private func enterNextLine() async throws -> Bool {
        let isSecret = navigator.isTypingSecret
        let line: String?
        do {
            line = try await BlockingWork.run {
                try isSecret ? StandardInput.readHiddenLine() : StandardInput.readLine()
            }
        } catch  where StandardInput.isTerminal {
            // A person can try again. A script's later lines would go to the wrong fields.
            navigator.show(Notice(failure: error.explanation))
            return true
        }
        guard let line, !Task.isCancelled else { return false }

        // A person has read the page before typing. A script has not, and is told at the end.
        if StandardInput.isTerminal {
            navigator.acknowledgeFailures()
        }
        await navigator.enter(line: line)
        await shell.desktop.runRequestedEditor()
        return true
    }
}
