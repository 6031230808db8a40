import CorePresentation

/// Going back and quitting, neither of which drops typed text without a word.
extension Navigator {
    /// A sentence for each open screen that holds unsaved text, for the app to print as it exits.
    package var unsavedTexts: [String] {
        stack.compactMap { entry in
            guard let text = entry.screen.store.unsavedText else { return nil }
            return "Left '\(entry.title)' without saving \(text.quoted)."
        }
    }

    /// Asks before it drops a long text, and quotes a short one as it goes.
    func leaveScreen() {
        guard let text = top?.store.unsavedText else { return back() }
        if text.isWorthAsking {
            ask("Discard what you have written?", yes: { self.back() })
        } else {
            back()
            show(Notice("Left without saving \(text.quoted)."))
        }
    }

    /// Asks before it drops a long text. Quitting again while it asks counts as a yes.
    func quit() {
        let question = "Quit, and discard what you have written?"
        let holdsLongText = stack.contains { $0.screen.store.unsavedText?.isWorthAsking == true }

        if case .question(question, _) = overlay {
            hasQuit = true
        } else if holdsLongText {
            ask(question) { self.hasQuit = true }
        } else {
            hasQuit = true
        }
    }
}
