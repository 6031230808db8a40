import CoreFeature
import Foundation

/// Prints each screen as text and reads input by line, for screen readers and scripts.
@MainActor
struct PlainShell {
    let shell: Shell

    func run() async throws {
        let navigator = shell.navigator
        let watcher = Task { await shell.watch { StandardStream.tell($0.text) } }
        defer { watcher.cancel() }
        await navigator.settle()
        while !navigator.hasQuit,
            try StandardStream.output.write(line: text(of: navigator) + "\n\n")
        {
            guard let line = await StandardInput.line(isHidden: navigator.isTypingSecret) else {
                break
            }
            await navigator.enter(line: line)
        }
        await navigator.close()
    }

    /// A frame that is high enough for most screens to need no scrolling, with its runs of blank lines closed up.
    private func text(of navigator: Navigator) -> String {
        let lines = navigator.frame(width: 100, height: 100, isPlain: true).lines
        return zip(lines, [""] + lines).filter { !$0.isEmpty || !$1.isEmpty }.map(\.0).joined(
            separator: "\n"
        )
    }
}
