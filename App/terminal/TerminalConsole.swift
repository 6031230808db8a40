import CoreDomain
import CorePresentation
import Synchronization

/// Shows a command's progress and hidden prompts on standard error.
final class TerminalConsole: Sendable {
    /// A line that wrapped could not be written over, so a label stays well inside 80 columns.
    private static let longestLabel = 60

    private let canDraw: Bool
    private let onProgress: @Sendable () -> Void
    private let isShowingProgress = Mutex(false)

    /// `canDraw` says whether standard error is a terminal that understands escape codes.
    /// `onProgress` hears of all progress, also when none can be drawn.
    init(canDraw: Bool, onProgress: @escaping @Sendable () -> Void) {
        self.canDraw = canDraw
        self.onProgress = onProgress
    }

    var console: Console {
        Console(progress: show, tell: tell, ring: ring, secret: readSecret)
    }

    func clearProgress() {
        isShowingProgress.withLock { isShowing in
            if isShowing {
                replaceLine(with: "")
            }
            isShowing = false
        }
    }

    private func show(_ progress: WorkProgress) {
        onProgress()
        guard canDraw else { return }

        let percentage = progress.fraction.map { "\(Int($0 * 100))% " } ?? ""
        var label = progress.label.printable()
        if label.count > Self.longestLabel {
            label = label.prefix(Self.longestLabel - 1) + "…"
        }

        isShowingProgress.withLock { isShowing in
            replaceLine(with: percentage + label)
            isShowing = true
        }
    }

    private func replaceLine(with text: String) {
        StandardStream.error.put("\r" + text + EscapeCode.clearRestOfLine)
    }

    private func tell(_ message: String) {
        clearProgress()
        StandardStream.tell(message)
    }

    private func ring() {
        guard canDraw else { return }
        StandardStream.error.put(EscapeCode.bell)
    }

    private func readSecret(prompt: String) throws -> String {
        let label = prompt.printable().trimmed
        let separator = label.hasSuffix(":") ? " " : ": "
        guard let line = try StandardInput.readHiddenLine(prompt: label + separator) else {
            throw Fault(
                "Nothing was entered.",
                remedy: "Type it at the prompt, or pipe it to standard input."
            )
        }
        return line
    }
}
