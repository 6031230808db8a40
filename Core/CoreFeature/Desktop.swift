import CorePresentation
import CoreUI

/// The clipboard, the browser and the editor around the app. Each shell supplies its own.
@MainActor
package protocol Desktop: AnyObject {
    func copy(_ text: String) throws
    /// The address is always a web address.
    func openLink(_ address: String) throws
    /// Lets the user edit the text, and then calls `finish` with what they saved.
    func edit(_ text: String, finish: @escaping @MainActor (Result<String, any Error>) -> Void)
}

extension Navigator {
    func perform(_ action: SystemAction<Screen.Action>) {
        do {
            switch action {
            case .copy(let text):
                try copy(text)
            case .openLink(let address):
                try openLink(address)
            case .edit(let text, let makeAction):
                desktop?.edit(text) { [weak self] result in
                    self?.finishEditing(with: result.map(makeAction))
                }
            }
        } catch {
            show(Notice(failure: error.explanation))
        }
    }

    private func copy(_ text: String) throws {
        // What is copied may well be pasted into a terminal.
        try desktop?.copy(text.printable(keepingLayout: true))
        let lineCount = text.split(whereSeparator: \.isNewline).count
        show(Notice(lineCount > 1 ? "Copied \(lineCount.counting("line"))." : "Copied."))
    }

    /// A link can come from an imported file, so nothing but a web page is ever opened.
    private func openLink(_ address: String) throws {
        guard address.hasPrefix("https://") || address.hasPrefix("http://") else {
            return show(Notice(failure: "'\(address)' is not a web address, so it was not opened."))
        }
        try desktop?.openLink(address)
        show(Notice("Opening \(address)"))
    }

    private func finishEditing(with result: Result<Screen.Action, any Error>) {
        switch result {
        case .success(let replaceText):
            replaceText()
        case .failure(let error):
            show(Notice(failure: error.explanation))
        }
    }
}
