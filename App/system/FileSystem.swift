import Foundation

/// The little that App itself asks of the file system.
enum FileSystem {
    static var homeFolder: String { NSHomeDirectory() }

    static func exists(_ path: String) -> Bool {
        access(path, F_OK) == 0
    }

    /// Whether the file exists, or lies where the app cannot look.
    static func mayExist(_ path: String) -> Bool {
        exists(path) || errno != ENOENT
    }

    static func removeIfPresent(_ path: String) {
        unlink(path)
    }
}
