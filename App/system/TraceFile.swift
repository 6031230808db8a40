import CoreDomain
import CorePresentation
import Foundation

/// Appends the trace to the file that the user named, one entry to a line:
///
///     2026-03-14 12:00:01.250 [4711] key     d
///     2026-03-14 12:00:01.251 [4711] event   NoteListReducer deleteTapped
enum TraceFile {
    /// The trace holds no credential, but it does hold what the user reads and types.
    private static let mode: mode_t = 0o600
    /// The longest kind, "request", and a space.
    private static let kindWidth = 8

    static func start(at path: String, time: any TimeSource) throws(Fault) {
        let stream = StandardStream(descriptor: try openPrivately(path))
        let processID = getpid()

        Trace.start { kind, text in
            let now = time.now.wall
            let stamp = "\(time.localTime(of: now)).\((now.milliseconds % 1000).padded(to: 3))"
            let label = kind.rawValue.padding(toLength: kindWidth, withPad: " ", startingAt: 0)
            stream.put("\(stamp) [\(processID)] \(label)\(text.printable())\n")
        }
    }

    private static func openPrivately(_ path: String) throws(Fault) -> Int32 {
        let descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC | O_NOCTTY, mode)
        var status = stat()
        guard descriptor >= 0, fstat(descriptor, &status) == 0 else { throw failure(at: path) }

        // A file that was there before may be open to others. A pipe or a terminal keeps its mode.
        let isRegularFile = status.st_mode & S_IFMT == S_IFREG
        guard !isRegularFile || fchmod(descriptor, mode) == 0 else { throw failure(at: path) }
        return descriptor
    }

    private static func failure(at path: String) -> Fault {
        let reason = String(cString: strerror(errno)).lowercased()
        return Fault(
            "The trace cannot be written to \(path): \(reason).",
            remedy: "Set \(AppName.variable("LOG")) to another file, or unset it."
        )
    }
}
