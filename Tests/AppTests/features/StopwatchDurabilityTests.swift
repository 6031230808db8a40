import Foundation
import TestSupport
import Testing

/// No write is lost when processes are killed, or meet.
@Suite(.needs("stopwatch"))
struct StopwatchDurabilityTests {
    private let app: Executable

    init() throws {
        app = try Executable()
    }

    @Test func everyAcknowledgedWriteSurvivesAKill() async throws {
        var random = SeededGenerator(seed: 1)
        var acknowledgedNames: Set<String> = []
        var delay = Duration.milliseconds(20)

        for round in 1...40 {
            let name = "n\(round)"
            let process = try app.start(["stopwatch", "start", "--name", name]).process
            try await Task.sleep(for: delay * random.number(in: 50...150) / 100)
            process.send(.kill)

            let hasFinished = try await process.status() == 0
            if hasFinished {
                acknowledgedNames.insert(name)
            }
            // The kills close in on the moment of the write, however fast the machine is.
            delay = delay * (hasFinished ? 0.8 : 1.25)
        }

        #expect(!acknowledgedNames.isEmpty)
        #expect(try await app.stopwatchNames().isSuperset(of: acknowledgedNames.union(["main"])))
        #expect(try await app.succeed("doctor").contains("intact"))
    }

    @Test func eightProcessesWriteAtOnceIntoAFolderThatDoesNotExist() async throws {
        let fiveTimes = ["bash", "-ec", #"for n in 1 2 3 4 5; do "$@" --name "$0-$n"; done"#]

        let writers = try (1...8).map { number in
            try app.start(["stopwatch", "start"], under: fiveTimes + ["w\(number)"])
        }

        for writer in writers {
            let outcome = try await writer.outcome()
            #expect(outcome.status == 0, "\(outcome.errors)")
        }
        let attributes = try FileManager.default.attributesOfItem(atPath: app.home)
        #expect(try await app.stopwatchNames().count == 41)
        #expect(attributes[.posixPermissions] as? Int == 0o700)
    }

    @Test func aBackupIsWholeWhileAnotherProcessWrites() async throws {
        let thirtyTimes = ["bash", "-ec", #"for n in {1..30}; do "$@" --name n$n; done"#, "-"]
        try await app.succeed("stopwatch", "start", "--name", "n0")
        let writer = try app.start(["stopwatch", "start"], under: thirtyTimes)

        var copy = app
        for round in 1...4 {
            copy.home = app.folder.path("copy-\(round)")
            try await app.succeed("backup", copy.home)

            let copiedNames = try await copy.stopwatchNames().subtracting(["main"])
            let namesWithoutGap = Set((0..<copiedNames.count).map { "n\($0)" })
            #expect(!copiedNames.isEmpty)
            #expect(copiedNames == namesWithoutGap)
            #expect(try await copy.succeed("doctor").contains("intact"))
        }

        #expect(try await writer.process.status() == 0)
        #expect(try await app.run("backup", copy.home).errors.contains("already exists"))
    }
}

extension Executable {
    func stopwatchNames() async throws -> Set<String> {
        let rows = try await succeed("stopwatch", "list").split(separator: "\n").dropFirst()
        let names = rows.map { row in String(row.prefix { $0 != " " }) }
        return Set(names)
    }
}
