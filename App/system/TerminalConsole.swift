import CoreDomain
import CorePresentation
import Foundation
import Synchronization

/// A command's progress and hidden prompts, on standard error.
final class TerminalConsole: Sendable {
    private let showsProgress = Mutex(false)

    var console: Console {
        Console(progress: show, ring: ring) { prompt in
            let prompt = prompt.printable().trimmed
            guard
                let line = StandardInput.hiddenLine(
                    prompt: prompt + (prompt.hasSuffix(":") ? " " : ": ")
                )
            else {
                throw Fault(
                    "Nothing was entered.",
                    remedy: "Type it at the prompt, or pipe it to standard input."
                )
            }
            return line
        }
    }

    func clearProgress() {
        showsProgress.withLock { isShown in
            if isShown { StandardStream.error.put("\r\u{1B}[K") }
            isShown = false
        }
    }

    private var hasTerminal: Bool {
        isatty(STDERR_FILENO) == 1 && ProcessInfo.processInfo.environment["TERM"] != "dumb"
    }

    private func ring() {
        if hasTerminal { StandardStream.error.put("\u{7}") }
    }

    private func show(_ progress: WorkProgress) {
        guard hasTerminal else { return }
        let percent = progress.fraction.map { "\(Int($0 * 100))% " } ?? ""
        showsProgress.withLock { isShown in
            StandardStream.error.put("\r\(percent)\(progress.label.printable().prefix(60))\u{1B}[K")
            isShown = true
        }
    }
}
