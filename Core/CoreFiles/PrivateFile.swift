import Foundation

/// Creates files that only their owner can read, from their first byte.
enum PrivateFile {
    /// A system call's failure.
    struct Failure: Error {
        let errorNumber: Int32
    }

    private static let mode: mode_t = 0o600
    private static let folderMode = 0o700

    /// Writes `text` to a new file and waits until it is on disk. It never replaces a file, and
    /// leaves nothing behind when it fails.
    static func create(at path: String, holding text: String) throws(Failure) {
        let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)
        guard descriptor >= 0 else { throw Failure(errorNumber: errno) }
        defer { close(descriptor) }

        guard writeAll(text, to: descriptor), fsync(descriptor) == 0 else {
            let failure = Failure(errorNumber: errno)
            unlink(path)
            throw failure
        }
    }

    /// Replaces a file in one step: after a crash, it holds the old text or the new one.
    static func replace(at path: String, with text: String) throws(Failure) {
        let draft = "\(path).\(UUID())"
        defer { unlink(draft) }

        try create(at: draft, holding: text)
        guard rename(draft, path) == 0 else { throw Failure(errorNumber: errno) }
    }

    /// Makes a folder that only its owner can enter, and any above it, unless it exists.
    static func createFolder(at path: String) throws {
        try FileManager.default.createDirectory(
            atPath: path,
            withIntermediateDirectories: true,
            attributes: [.posixPermissions: folderMode]
        )
    }

    private static func writeAll(_ text: String, to descriptor: Int32) -> Bool {
        var unwritten = ArraySlice(text.utf8)
        while !unwritten.isEmpty {
            let count = unwritten.withUnsafeBytes { bytes in
                write(descriptor, bytes.baseAddress, bytes.count)
            }
            guard count >= 0 || errno == EINTR else { return false }
            unwritten = unwritten.dropFirst(max(0, count))
        }
        return true
    }
}
