import CoreDomain
import Foundation
import TestSupport
import Testing

/// Runs a feature's commands one after another, and kills each in the middle of its write.
///
///     let writes = try KilledWrites(feature: "Notes")
///     try await writes.expectAllOrNothing(of: ["add Ferns", "remove 1", "undo"])
///
/// A command first runs to its end, and its trace shows where it writes. Then it runs on copies of
/// the earlier data, and is killed when its trace gets to those places.
struct KilledWrites {
    /// The indices of a transaction's first and last line in the trace.
    private struct Transaction {
        let start: Int
        let commit: Int

        /// As numbers of lines: just after it has begun, and while it commits.
        var placesToKill: [Int] { [start + 1, commit] }
    }

    /// `head` ends after that many lines of the trace. The app leads a process group of its own,
    /// so `kill 0` reaches nothing else.
    private static let killingScript = """
        exec 3> >(head -n "$0" >/dev/null; kill -9 0)
        \(AppName.variable("LOG"))=/dev/fd/3 exec "$@"
        """

    /// Its folder is where the commands look for files.
    let app: Executable
    /// Further variables, each as `NAME=VALUE`.
    var variables: [String] = []
    private let word: String

    /// Starts with what release 1.0.0 stored, so the first command upgrades the database.
    init(feature: String) throws {
        app = try Executable()
        word = feature.lowercased()

        let fixture = URL(filePath: #filePath)
            .appending(path: "../../../../\(feature)Tests/Fixtures/schema-1.sql")
        let script = try String(contentsOf: fixture.standardized, encoding: .utf8)
        try app.folder.write("data/\(word).sqlite", "")
        try runSQL("PRAGMA journal_mode = WAL; \(script)", on: databasePath(of: app))
    }

    /// The words of a command have one space between them.
    func expectAllOrNothing(of commands: [String]) async throws {
        for command in commands {
            try await expectAllOrNothing(of: command)
        }
        try await app.succeed("doctor")
    }

    /// For work that is done in several transactions, each of which may be the last for now.
    func expectNextRunToFinish(_ command: String) async throws {
        let before = try storedRows(of: app)
        let original = try copy(of: app)
        let transactions = try await runWhole(command)
        let wholeChange = try storedRows(of: app).changes(since: before)

        for lineCount in transactions.flatMap(\.placesToKill) {
            let killed = try copy(of: original)
            _ = try await run(command, in: killed, killingAfter: lineCount)
            _ = try await run(command, in: killed, under: [])

            #expect(try storedRows(of: killed).changes(since: before) == wholeChange, "\(command)")
        }
    }

    private func expectAllOrNothing(of command: String) async throws {
        let before = try storedRows(of: app)
        let original = try copy(of: app)
        let transactions = try await runWhole(command)
        let wholeChange = try storedRows(of: app).changes(since: before)

        #expect(!wholeChange.isEmpty, "'\(command)' wrote nothing.")
        // A kill cannot be aimed exactly, so this is checked too.
        #expect(transactions.count == 1, "'\(command)' must write in one transaction.")

        for lineCount in transactions.flatMap(\.placesToKill) {
            let killed = try copy(of: original)
            let status = try await run(command, in: killed, killingAfter: lineCount).status

            let change = try storedRows(of: killed).changes(since: before)
            let wasKilled = status == ProcessSignal.kill.exitStatus
            #expect(change == wholeChange || (wasKilled && change.isEmpty), "\(command)")
        }
    }

    /// Runs the command to its end, and returns the transactions in which it wrote.
    private func runWhole(_ command: String) async throws -> [Transaction] {
        let path = try app.folder.write("trace.log", "")
        let tracing = ["env", "\(AppName.variable("LOG"))=\(path)"]
        let outcome = try await run(command, in: app, under: tracing)
        try #require(outcome.status == 0, "\(command): \(outcome.errors)")

        let trace = try app.folder.read("trace.log").split(separator: "\n")
        let starts = trace.indices.filter { trace[$0].contains("BEGIN IMMEDIATE") }
        return try starts.map { start in
            let commit = trace[start...].firstIndex { $0.contains("COMMIT") }
            return Transaction(start: start, commit: try #require(commit))
        }
    }

    private func run(
        _ command: String,
        in executable: Executable,
        killingAfter lineCount: Int
    ) async throws -> Executable.Outcome {
        let killing = ["bash", "-c", Self.killingScript, String(lineCount)]
        return try await run(command, in: executable, under: killing)
    }

    private func run(
        _ command: String,
        in executable: Executable,
        under wrapper: [String]
    ) async throws -> Executable.Outcome {
        let folder = app.folder.path("")
        let inFolder = ["bash", "-c", #"cd "$0" && exec "$@""#, folder]
        // A killed download leaves its files behind.
        let withVariables = ["env", "TMPDIR=\(folder)"] + variables
        let words = [word] + command.split(separator: " ").map(String.init)

        return try await executable.start(words, under: inFolder + withVariables + wrapper)
            .outcome()
    }

    private func copy(of original: Executable) throws -> Executable {
        var copy = original
        copy.home = app.folder.path("copy-\(UUID())")
        try FileManager.default.copyItem(atPath: original.home, toPath: copy.home)
        return copy
    }

    private func storedRows(of executable: Executable) throws -> StoredRows {
        try StoredRows(at: databasePath(of: executable))
    }

    private func databasePath(of executable: Executable) -> String {
        "\(executable.home)/\(word).sqlite"
    }
}
