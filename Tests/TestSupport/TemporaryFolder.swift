import CoreDatabase
import Foundation

/// A new empty folder, which is deleted with everything in it when the test process ends.
///
///     let folder = try TemporaryFolder()
///     let path = try folder.write("notes.csv", "Title\nFerns\n")
public struct TemporaryFolder: Sendable {
    /// Where the folder is.
    public let path: String

    private static let root: String = {
        // Nobody is left to tell if this fails, and the system clears its temporary folder anyway.
        atexit { try? FileManager.default.removeItem(atPath: TemporaryFolder.root) }
        return FileManager.default.temporaryDirectory.appending(path: "tests-\(UUID())").path
    }()

    /// Makes the folder.
    public init() throws {
        path = "\(Self.root)/\(UUID())"
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    }

    /// The path of a file in the folder, which need not exist.
    public func path(_ name: String) -> String {
        "\(path)/\(name)"
    }

    /// Writes a file, and any folders above it, and returns its path.
    @discardableResult
    public func write(_ name: String, bytes: some Sequence<UInt8>) throws -> String {
        let file = URL(filePath: path(name))
        try FileManager.default.createDirectory(
            at: file.deletingLastPathComponent(),
            withIntermediateDirectories: true
        )
        try Data(bytes).write(to: file)
        return file.path
    }

    /// Writes a file as UTF-8, and returns its path.
    @discardableResult
    public func write(_ name: String, _ text: String) throws -> String {
        try write(name, bytes: text.utf8)
    }

    /// The text of a file in the folder.
    public func read(_ name: String) throws -> String {
        try String(contentsOfFile: path(name), encoding: .utf8)
    }

    /// A real SQLite file in the folder. Ask twice to stand in for two processes, or for a restart.
    public func database(_ migrations: [Migration]) -> Database {
        Database(path: path("test.sqlite"), migrations: migrations)
    }
}
