import CoreDomain
import CoreFeature
import CorePresentation

/// The clipboard, the browser and the editor, as a program in a terminal reaches them.
@MainActor
final class TerminalDesktop: Desktop {
    /// Text that waits for the shell to hand the terminal to the editor.
    struct EditRequest {
        let text: String
        let finish: @MainActor (Result<String, any Error>) -> Void
    }

    /// Told when a browser fails after it was started.
    var didFail: @MainActor (Notice) -> Void = { _ in }

    private let environment: [String: String]
    private var editRequest: EditRequest?

    init(environment: [String: String]) {
        self.environment = environment
    }

    var hasEditRequest: Bool { editRequest != nil }

    /// The terminal itself sets the clipboard, so this works over SSH too.
    func copy(_ text: String) throws(Fault) {
        guard StandardStream.output.isTerminal, environment["TERM"] != "dumb" else {
            throw Fault(
                "Nothing was copied, because that needs a terminal that takes escape codes.",
                remedy: "Select the text by hand, or print it with a command."
            )
        }
        Terminal.write(EscapeCode.setClipboard(to: text))
    }

    func openLink(_ address: String) throws(Fault) {
        let browser = environment["BROWSER"] ?? ChildProcess.linkOpener
        let failure = Fault(
            "\(browser) could not open <\(address)>.",
            remedy: "Set BROWSER to a program that can."
        )

        let child: ChildProcess
        do {
            child = try ChildProcess(browser, arguments: [address], environment: environment)
        } catch {
            throw failure
        }
        child.whenEnded { succeeded in
            guard !succeeded else { return }
            Task { @MainActor in self.didFail(Notice(failure: failure.message)) }
        }
    }

    func edit(_ text: String, finish: @escaping @MainActor (Result<String, any Error>) -> Void) {
        editRequest = EditRequest(text: text, finish: finish)
    }

    /// Runs the editor if a key has asked for it. The terminal must be in its ordinary state.
    func runRequestedEditor() async {
        guard let request = editRequest.take() else { return }

        let editor = ExternalEditor(environment: environment)
        do {
            let saved = try await BlockingWork.run { [text = request.text] in try editor.edit(text)
            }
            request.finish(.success(saved))
        } catch {
            request.finish(.failure(error))
        }
    }
}
