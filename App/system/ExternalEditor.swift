import CoreDomain
import CoreFiles
import Foundation

/// The user's own editor: `$VISUAL`, or else `$EDITOR`, or else `vi`.
struct ExternalEditor: Sendable {
    let environment: [String: String]

    /// Gives the terminal to the editor until it ends, and returns the text as it was saved.
    func edit(_ text: String) throws -> String {
        guard StandardInput.isTerminal, StandardStream.output.isTerminal else {
            throw Fault("An editor needs a terminal.", remedy: "Type the text here instead.")
        }

        // The folder is private, so that the editor's own swap files are too.
        let folder = URL.temporaryDirectory.appending(path: "\(AppName.command)-\(UUID())")
        try FileManager.default.createDirectory(
            at: folder,
            withIntermediateDirectories: false,
            attributes: [.posixPermissions: 0o700]
        )
        let file = folder.appending(path: "text.md")
        try OutputFile.write(text, to: file.path)

        let succeeded = try runEditor(on: file.path)
        let saved = String(decoding: try Data(contentsOf: file), as: UTF8.self)
        if !succeeded, saved != text {
            throw Fault(
                "\(command) failed, so the text here is unchanged.",
                remedy: "What you saved there is in \(file.path)."
            )
        }

        try FileManager.default.removeItem(at: folder)
        guard succeeded else {
            throw Fault(
                "\(command) failed, so the text here is unchanged.",
                remedy: "Set VISUAL or EDITOR to an editor that is installed."
            )
        }
        // Most editors end the last line, which the user did not type.
        return saved.last?.isNewline == true ? String(saved.dropLast()) : saved
    }

    private var command: String {
        let chosen = environment["VISUAL"] ?? environment["EDITOR"]
        return chosen ?? "vi"
    }

    /// The variable may hold options, as in `code --wait`, so a shell reads it. The path reaches
    /// that shell as an argument, and is never part of its command.
    private func runEditor(on path: String) throws(Fault) -> Bool {
        let earlierHandlers = Signals.leaveKeysToChild()
        defer { earlierHandlers.reinstall() }

        let editor = try ChildProcess(
            "/bin/sh",
            arguments: ["-c", "\(command) \"$1\"", "sh", path],
            environment: environment,
            sharesTerminal: true
        )
        return editor.waitUntilEnded()
    }
}
