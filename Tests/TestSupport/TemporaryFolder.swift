import CoreDatabase
import Foundation

/// A new empty folder, deleted with everything in it when the test process ends.
package struct TemporaryFolder: Sendable {
    package let path: String

    private static let root: String = {
        atexit { try? FileManager.default.removeItem(atPath: TemporaryFolder.root) }
        return FileManager.default.temporaryDirectory.appending(path: "satchel-tests-\(UUID())")
            .path
    }()

    package init() throws {
        path = "\(Self.root)/\(UUID())"
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    }

    /// The path of a file in the folder, which need not exist.
    package func path(_ name: String) -> String { "\(path)/\(name)" }

    /// Writes a file, and any folders above it, and returns its path.
    @discardableResult
    package func write(_ name: String, bytes: some Sequence<UInt8>) throws -> String {
        let url = URL(filePath: path(name))
        try FileManager.default.createDirectory(
            at: url.deletingLastPathComponent(),
            withIntermediateDirectories: true
        )
        try Data(bytes).write(to: url)
        return url.path
    }

    @discardableResult
    package func write(_ name: String, _ text: String) throws -> String {
        try write(name, bytes: text.utf8)
    }

    package func read(_ name: String) throws -> String {
        try String(contentsOfFile: path(name), encoding: .utf8)
    }

    /// A real SQLite file in the folder. Ask twice to stand in for two processes, or for a restart.
    package func database(_ migrations: [Migration]) -> Database {
        Database(path: path("test.sqlite"), migrations: migrations)
    }
}
