import CSQLite
import CoreDomain
import Foundation

/// A database file that is written under a temporary name, and takes its real name once whole.
///
/// Only its owner can read it, from the first byte. SQLite gives its logs the same mode.
struct DraftFile {
    private static let fileMode: mode_t = 0o600
    private static let folderMode = 0o700

    let path: String
    /// The name that the finished file takes.
    let destination: String

    /// Creates an empty file, and its folder if need be, in place of any abandoned draft.
    init(path: String, destination: String) throws(Fault) {
        self.path = path
        self.destination = destination

        try makeFolder()
        remove()
        let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, Self.fileMode)
        guard descriptor >= 0 else { throw lastFault() }
        close(descriptor)
    }

    /// Gives the draft its real name, in place of any file that has it.
    func publishReplacing() throws(Fault) {
        guard rename(path, destination) == 0 else { throw lastFault() }

        // The new name survives a power cut only once the folder is on disk too.
        try withOpenFolder { descriptor in fsync(descriptor) }
    }

    /// Gives the draft its real name, unless another process has been first.
    func publishUnlessTaken() throws(Fault) {
        if link(path, destination) == 0 || errno == EEXIST {
            return
        }

        // Some file systems, such as exFAT, have no hard links. There, processes take turns.
        try withOpenFolder { descriptor throws(Fault) in
            guard flock(descriptor, LOCK_EX) == 0 else { throw lastFault() }
            if DatabaseFile(path: destination).isMissing {
                try publishReplacing()
            }
        }
    }

    /// Removes whatever is left under the temporary name.
    func remove() {
        unlink(path)
        for suffix in DatabaseFile.companionSuffixes {
            unlink(path + suffix)
        }
    }

    private var folder: String { URL(filePath: path).deletingLastPathComponent().path }

    private func makeFolder() throws(Fault) {
        do {
            try FileManager.default.createDirectory(
                atPath: folder,
                withIntermediateDirectories: true,
                attributes: [.posixPermissions: Self.folderMode]
            )
        } catch {
            throw Fault(
                "The folder \(folder) cannot be made. \(error.localizedDescription)",
                remedy: "Check its permissions and the free space, or choose another folder."
            )
        }
    }

    private func withOpenFolder(_ body: (_ descriptor: Int32) throws(Fault) -> Void) throws(Fault) {
        let descriptor = open(folder, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw lastFault() }
        defer { close(descriptor) }

        try body(descriptor)
    }

    /// Words the last system call's failure as SQLite's would be worded.
    private func lastFault() -> Fault {
        let isDiskFull = errno == ENOSPC || errno == EDQUOT
        return Fault(sqlite: isDiskFull ? SQLITE_FULL : SQLITE_CANTOPEN, path: destination)
    }
}
