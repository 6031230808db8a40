import Foundation
import TestSupport
import Testing

/// What the real executable does with its data when things go wrong.
@Suite(.needs("stopwatch"))
struct DurabilityTests {
    let satchel: Executable
    var file: String { "\(satchel.home)/stopwatch.sqlite" }

    init() throws { satchel = try Executable() }

    func names(in satchel: Executable) async throws -> Set<String> {
        Set(
            try await satchel.succeed("stopwatch", "list").split(separator: "\n").dropFirst().map {
                String($0.prefix { $0 != " " })
            }
        )
    }

    /// The command exits 1 with that message, and leaves the file as it was.
    func expectRefusal(_ message: String, under wrapper: [String] = []) async throws {
        let before = try Data(contentsOf: URL(filePath: file))
        let outcome = try await satchel.run("stopwatch", "start", "--name", "late", under: wrapper)
        #expect(outcome.status == 1 && outcome.errors.contains(message), "\(outcome)")
        #expect(try Data(contentsOf: URL(filePath: file)) == before)
    }

    @Test func everyAcknowledgedWriteSurvivesAKill() async throws {
        var (random, acknowledged) = (SeededGenerator(seed: 1), Set<String>())
        var span = Duration.milliseconds(20)
        for round in 1...40 {
            let (child, _) = try satchel.start(["stopwatch", "start", "--name", "n\(round)"])
            try await Task.sleep(for: span * random.number(in: 50...150) / 100)
            child.send(SIGKILL)
            let isDone = try await child.status() == 0
            if isDone { acknowledged.insert("n\(round)") }
            // The kills home in on the moment of the write, however fast the machine is.
            span = span * (isDone ? 0.8 : 1.25)
        }
        #expect(!acknowledged.isEmpty)
        #expect(try await names(in: satchel).isSuperset(of: acknowledged.union(["main"])))
        #expect(try await satchel.succeed("doctor").contains("intact"))
    }

    @Test func eightProcessesWriteAtOnceIntoAFolderThatDoesNotExist() async throws {
        let fiveTimes = ["bash", "-ec", #"for n in 1 2 3 4 5; do "$@" --name "$0-$n"; done"#]
        let writers = try (1...8).map {
            try satchel.start(["stopwatch", "start"], under: fiveTimes + ["w\($0)"])
        }
        for (child, files) in writers {
            let outcome = try await satchel.finish(child, files)
            #expect(outcome.status == 0, "\(outcome.errors)")
        }
        #expect(try await names(in: satchel).count == 41)
        #expect(
            try FileManager.default.attributesOfItem(atPath: satchel.home)[.posixPermissions]
                as? Int == 0o700
        )
    }

    @Test func aBackupIsWholeWhileAnotherProcessWrites() async throws {
        try await satchel.succeed("stopwatch", "start", "--name", "n0")
        let (writer, _) = try satchel.start(
            ["stopwatch", "start"],
            under: ["bash", "-ec", #"for n in {1..30}; do "$@" --name n$n; done"#, "-"]
        )
        var copy = satchel
        for round in 1...4 {
            copy.home = satchel.folder.path("copy-\(round)")
            try await satchel.succeed("backup", copy.home)
            let copied = try await names(in: copy).subtracting(["main"])
            #expect(!copied.isEmpty && copied == Set((0..<copied.count).map { "n\($0)" }))
            #expect(try await copy.succeed("doctor").contains("intact"))
        }
        #expect(try await writer.status() == 0)
        #expect(try await satchel.run("backup", copy.home).errors.contains("already exists"))
    }

    @Test func aFullDiskChangesNothing() async throws {
        try await satchel.succeed("stopwatch", "start")
        try await expectRefusal("full", under: ["bash", "-c", #"ulimit -f 2; exec "$@""#, "-"])
        #expect(try await names(in: satchel) == ["main"])
    }

    @Test func aReadOnlyFolderChangesNothing() async throws {
        try await satchel.succeed("stopwatch", "start")
        chmod(satchel.home, 0o500)
        defer { chmod(satchel.home, 0o700) }
        // Root is bound by permissions only once it has given up the power to override them.
        let asAnyone =
            getuid() == 0
            ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] : []
        try await expectRefusal("read-only", under: asAnyone)
    }

    @Test(arguments: [0, 4096])
    func aDamagedFileIsLeftAsItIs(from offset: Int) async throws {
        try await satchel.succeed("stopwatch", "start")
        let whole = try Data(contentsOf: URL(filePath: file))
        try (whole.prefix(offset) + Data(repeating: 0x5A, count: whole.count - offset)).write(
            to: URL(filePath: file)
        )
        try await expectRefusal("is damaged")
        let doctor = try await satchel.run("doctor")
        #expect(doctor.status == 1 && doctor.output.contains("is damaged"))
    }

    @Test func aFileFromANewerVersionIsLeftAsItIs() async throws {
        try await satchel.succeed("stopwatch", "start")
        try runSQL("INSERT INTO migrations VALUES ('from-the-future')", on: file)
        try await expectRefusal("newer version")
    }

    @Test(.needs("accounts")) func aMigrationTakesABackupFirst() async throws {
        try await satchel.succeed("accounts", "open", "Purse")
        let file = "\(satchel.home)/accounts.sqlite"
        let tables = [
            "imported_rows", "statement_answers", "bank_links", "bank_checks", "bank_requests",
        ]
        try runSQL(tables.map { "DROP TABLE \($0);" }.joined(), on: file)
        try runSQL("DELETE FROM migrations WHERE name = 'create-statements'", on: file)
        try await satchel.succeed("accounts", "open", "Wallet")

        var restored = satchel
        restored.home = satchel.folder.path("restored")
        try FileManager.default.createDirectory(
            atPath: restored.home,
            withIntermediateDirectories: false
        )
        try FileManager.default.copyItem(
            atPath: file + ".before-create-statements",
            toPath: "\(restored.home)/accounts.sqlite"
        )
        let list = try await restored.succeed("accounts", "list")
        #expect(list.contains("Purse") && !list.contains("Wallet"))
    }

    @Test func doctorNamesACredentialButDoesNotShowIt() async throws {
        try satchel.folder.write("data/stopwatch.secret", "swordfish")
        let report = try await satchel.succeed("doctor")
        #expect(report.contains("a stored credential") && !report.contains("swordfish"))
    }
}
