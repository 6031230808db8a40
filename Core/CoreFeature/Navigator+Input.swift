import CoreDomain
import CorePresentation
import CoreUI

extension Navigator {
    /// A longer paste is a slip, and would slow down every frame that shows it.
    package nonisolated static let longestPaste = 50_000

    /// Whether the cursor is in a field whose text must not be shown.
    package var isTypingSecret: Bool {
        currentKeyMap.field?.isSecret ?? false
    }

    /// Whether the key would go into a text field.
    package func isText(_ key: Key) -> Bool {
        currentKeyMap.field?.event(key, viewport) != nil
    }

    /// Does what the key is bound to, if anything.
    package func press(_ key: Key) {
        Trace.record(.key, isTypingSecret ? "<hidden>" : key.name)
        clearNotice()
        pinnedOffset = nil

        if case .paste(let text) = key, text.count > Self.longestPaste {
            refuseLongPaste()
        } else if key == .control("c") {
            quit()
        } else if let action = currentKeyMap.event(for: key, in: viewport) {
            action()
        }
        changed()
    }

    /// Takes a line as plain mode reads it: the name of a key, a character, or the text for a
    /// field and then Enter.
    package func enter(line: String) async {
        if line.isEmpty {
            press(.enter)
        } else if let key = Key(name: line) {
            press(key)
        } else if isText(.paste(line)) {
            await fillField(with: line)
        } else if line.count == 1, let character = line.first {
            press(.character(character))
        } else {
            let message = "'\(line)' is not a key. Type one key to a line, or ? to list them."
            show(Notice(failure: message))
        }
        await settle()
    }

    private func fillField(with text: String) async {
        guard text.count <= Self.longestPaste else { return refuseLongPaste() }
        press(.end)
        press(.control("u"))
        press(.paste(text))
        await settle()
        press(.enter)
    }

    /// A failed write stays on screen through the keys that were typed before it showed.
    func clearNotice() {
        let isUnseenFailure = notice?.isFault == true && unacknowledgedFailureCount > 0
        if !isUnseenFailure {
            notice = nil
        }
    }

    private func refuseLongPaste() {
        let message =
            "That text has more than \(Self.longestPaste.grouped) characters, "
            + "so none of it was entered. Paste a shorter piece."
        show(Notice(failure: message))
    }
}
