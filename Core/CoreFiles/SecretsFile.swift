import CoreDomain
import Foundation

/// A feature's credential, in a file that only its owner can read.
///
///     try platform.secrets.write(token)
///     let stored = try platform.secrets.read()
public struct SecretsFile: Sendable {
    private enum Action: String {
        case read, written, deleted
    }

    /// Where the file is, or will be.
    package let path: String

    package init(path: String) {
        self.path = path
    }

    /// The secret, or `nil` if none is kept.
    public func read() throws(Fault) -> String? {
        let isMissing = access(path, F_OK) != 0 && errno == ENOENT
        guard !isMissing else { return nil }

        do {
            return try String(contentsOfFile: path, encoding: .utf8).trimmed
        } catch {
            throw fault(cannotBe: .read)
        }
    }

    /// Replaces the secret in one step: after a crash, the file holds the old one or the new one.
    public func write(_ secret: String) throws(Fault) {
        do {
            try PrivateFile.createFolder(at: URL(filePath: path).deletingLastPathComponent().path)
            try PrivateFile.replace(at: path, with: secret)
        } catch {
            throw fault(cannotBe: .written)
        }
    }

    /// Forgets the secret, if there is one.
    public func delete() throws(Fault) {
        guard unlink(path) == 0 || errno == ENOENT else { throw fault(cannotBe: .deleted) }
    }

    private func fault(cannotBe action: Action) -> Fault {
        Fault(
            "\(path) cannot be \(action.rawValue).",
            remedy: "Check its permissions and its folder's, and the free space."
        )
    }
}
