import CoreDomain
import Foundation

/// A feature's credential, in a file that only its owner can read.
public struct SecretsFile: Sendable {
    /// Where the file is, or will be.
    package let path: String

    package init(path: String) { self.path = path }

    /// The secret, or `nil` if none is kept.
    public func read() throws(Fault) -> String? {
        guard access(path, F_OK) == 0 || errno != ENOENT else { return nil }
        do { return try String(contentsOfFile: path, encoding: .utf8).trimmed } catch {
            throw fault("read")
        }
    }

    /// Replaces the secret in one step: after a crash the file holds the old one or the new one.
    public func write(_ secret: String) throws(Fault) {
        let draft = "\(path).\(UUID())"
        defer { unlink(draft) }
        do {
            try FileManager.default.createDirectory(
                at: URL(filePath: path).deletingLastPathComponent(),
                withIntermediateDirectories: true,
                attributes: [.posixPermissions: 0o700]
            )
        } catch { throw fault("written") }
        let descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, 0o600)
        guard descriptor >= 0 else { throw fault("written") }
        let handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        do {
            try handle.write(contentsOf: Data(secret.utf8))
            try handle.synchronize()
        } catch { throw fault("written") }
        guard rename(draft, path) == 0 else { throw fault("written") }
    }

    /// Forgets the secret, if there is one.
    public func delete() throws(Fault) {
        guard unlink(path) == 0 || errno == ENOENT else { throw fault("deleted") }
    }

    private func fault(_ action: String) -> Fault {
        Fault(
            "\(path) cannot be \(action).",
            remedy: "Check its permissions and its folder's, and the free space."
        )
    }
}
