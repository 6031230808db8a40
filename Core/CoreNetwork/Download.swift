import CoreDomain
import Foundation
import Synchronization

/// A new file that takes a reply's body as it arrives, so that the body is never in memory whole.
///
///     let download = try Download(to: path) { progress in print(progress.fraction ?? 0) }
///     try await client.download("films.tsv.gz", into: download).get()
public final class Download: Sendable, Equatable {
    private struct State {
        var size = 0
        var hasWriteFailed = false
    }

    /// Progress is reported once for each megabyte.
    private static let bytesPerReport = 1_000_000

    private let path: String
    private let file: FileHandle
    private let progress: WorkProgress.Handler
    private let state = Mutex(State())

    /// Creates the file. `progress` has no label, and hears from any thread.
    public init(to path: String, progress: @escaping WorkProgress.Handler) throws(Fault) {
        let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw Self.writeFault(at: path) }
        self.path = path
        self.progress = progress
        file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }

    /// Two downloads are equal only if they are the same one.
    public static func == (lhs: Download, rhs: Download) -> Bool {
        lhs === rhs
    }

    /// Why the file is not whole although the server sent all it was asked for, if that is so.
    var fault: Fault? {
        state.withLock(\.hasWriteFailed) ? Self.writeFault(at: path) : nil
    }

    /// Adds a piece, and returns `false` if the file can take no more.
    func append(_ piece: Data, expecting total: Int?, limit: Int) -> Bool {
        state.withLock { state in
            let oldSize = state.size
            state.size += piece.count
            guard state.size <= limit else { return false }
            do {
                try file.write(contentsOf: piece)
            } catch {
                state.hasWriteFailed = true
                return false
            }
            if state.size / Self.bytesPerReport > oldSize / Self.bytesPerReport {
                progress(WorkProgress("", done: state.size, of: total))
            }
            return true
        }
    }

    private static func writeFault(at path: String) -> Fault {
        Fault("\(path) cannot be written.", remedy: "Check the free space and the permissions.")
    }
}
