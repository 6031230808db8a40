import Foundation

/// What the file system says about a database and the files beside it. It opens none of them.
struct DatabaseFile {
    /// What SQLite adds to a database's name for its write-ahead log and its rollback journal.
    static let logSuffixes = ["-wal", "-journal"]
    /// The same, with the index of the write-ahead log.
    static let companionSuffixes = logSuffixes + ["-shm"]

    let path: String

    var isMissing: Bool { access(path, F_OK) != 0 }

    /// The size in bytes, which is 0 for a missing file.
    var length: Int {
        var status = stat()
        return stat(path, &status) == 0 ? Int(status.st_size) : 0
    }

    /// The path of a log that may hold changes which the file itself lacks.
    var unfinishedLog: String? {
        // SQLite keeps its logs beside the file that a symbolic link leads to.
        let realPath = URL(filePath: path).resolvingSymlinksInPath().path
        let logs = Self.logSuffixes.map { suffix in DatabaseFile(path: realPath + suffix) }
        return logs.first { $0.length > 0 }?.path
    }

    /// Where the file is copied before the named migration changes it.
    func pathOfCopy(before migrationName: String) -> String {
        "\(path).before-\(migrationName)"
    }

    /// The name of the latest copy that was made before a migration.
    var latestCopyName: String? {
        let folder = URL(filePath: path).deletingLastPathComponent()
        // The name is only a hint in a message, so a folder that cannot be listed offers none.
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []

        func timeOfWriting(_ name: String) -> Date {
            let copy = folder.appending(path: name)
            let attributes = try? FileManager.default.attributesOfItem(atPath: copy.path)
            return attributes?[.modificationDate] as? Date ?? .distantPast
        }
        return names.filter(isNameOfWholeCopy).max { first, second in
            timeOfWriting(first) < timeOfWriting(second)
        }
    }

    private func isNameOfWholeCopy(_ name: String) -> Bool {
        let prefix = URL(filePath: pathOfCopy(before: "")).lastPathComponent
        let otherSuffixes = Self.companionSuffixes + [".partial"]
        return name.hasPrefix(prefix) && !otherSuffixes.contains(where: name.hasSuffix)
    }
}
