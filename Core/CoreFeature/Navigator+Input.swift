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
        let action = currentKeyMap.event(for: key, in: viewport)
        featureThatJustWrote = nil

        if case .paste(let text) = key, text.count > Self.longestPaste {
            refuseLongPaste()
        } else if key == .control("c") {
            quit()
        } else {
            action?()
        }
        changed()
    }

    /// A failed write stays on screen through the keys that were typed before it showed.
    func clearNotice() {
        let isUnseenFailure = notice?.isFault == true && unacknowledgedFailureCount > 0
        if !isUnseenFailure {
            notice = nil
        }
    }

    func refuseLongPaste() {
        let message =
            "That text has more than \(Self.longestPaste.grouped) characters, "
            + "so none of it was entered. Paste a shorter piece."
        show(Notice(failure: message))
    }
}
