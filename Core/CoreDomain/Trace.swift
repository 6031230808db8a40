import Synchronization

/// A log for developers of everything that the app does. It is off until `start` is called.
///
///     Trace.record(.sql, statement.text)
///
/// The text is an autoclosure, so a call costs one check of a flag while the trace is off.
package enum Trace {
    /// What a line of the trace is about.
    package enum Kind: String, Sendable {
        case key, event, state, effect, sql, request
    }

    /// Receives each entry, on whichever thread it happened.
    package typealias Writer = @Sendable (Kind, String) -> Void

    private static let isStarted = Atomic(false)
    private static let writer = Mutex<Writer?>(nil)

    /// Whether entries are being written. Check it before costly preparation, such as a diff.
    package static var isOn: Bool {
        isStarted.load(ordering: .relaxed)
    }

    package static func start(writingTo newWriter: @escaping Writer) {
        writer.withLock { $0 = newWriter }
        isStarted.store(true, ordering: .relaxed)
    }

    package static func record(_ kind: Kind, _ text: @autoclosure () -> String) {
        guard isOn else { return }
        let entry = text()
        writer.withLock { $0?(kind, entry) }
    }
}

/// Marks a type that holds a credential. The trace writes `<hidden>` in place of its values.
///
///     struct APIKey: Confidential {
///         let text: String
///     }
public protocol Confidential {}
