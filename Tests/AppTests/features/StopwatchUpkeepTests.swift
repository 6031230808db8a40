import Foundation
import TestSupport
import Testing

/// What commands, `doctor` and `backup` do with data that cannot be used.
@Suite(.needs("stopwatch"))
struct StopwatchUpkeepTests {
    enum Damage: CaseIterable {
        case cutToOneByte, cutInHalf, overwritten, overwrittenAfterFirstPage

        func applied(to whole: Data) -> Data {
            let pageSize = 4096
            let noise = Data(repeating: 0x5A, count: whole.count)
            return switch self {
            case .cutToOneByte: whole.prefix(1)
            case .cutInHalf: whole.prefix(whole.count / 2)
            case .overwritten: noise
            case .overwrittenAfterFirstPage: whole.prefix(pageSize) + noise.dropFirst(pageSize)
            }
        }
    }

    private let app: Executable
    private var file: URL { URL(filePath: "\(app.home)/stopwatch.sqlite") }

    init() async throws {
        app = try Executable()
        try await app.succeed("stopwatch", "start")
    }

    @Test func aFullDiskChangesNothing() async throws {
        let withTinyFileLimit = ["bash", "-c", #"ulimit -f 2; exec "$@""#, "-"]

        try await expectWriteRefused(saying: "full", under: withTinyFileLimit)

        #expect(try await app.stopwatchNames() == ["main"])
    }

    @Test func aReadOnlyFolderChangesNothing() async throws {
        try FileManager.default.setAttributes([.posixPermissions: 0o500], ofItemAtPath: app.home)

        try await expectWriteRefused(saying: "read-only", under: TestMachine.obeyingPermissions)

        try FileManager.default.setAttributes([.posixPermissions: 0o700], ofItemAtPath: app.home)
    }

    @Test(arguments: Damage.allCases)
    func aDamagedFileIsRefusedAndLeftAsItIs(damage: Damage) async throws {
        let damaged = damage.applied(to: try Data(contentsOf: file))
        try damaged.write(to: file)

        try await expectWriteRefused(saying: "is damaged")
        try await expectUpkeepRefused(saying: "is damaged")

        #expect(try await app.run("doctor").output.contains("copy a backup to its name"))
        #expect(try Data(contentsOf: file) == damaged)
    }

    @Test func aLogWithoutItsDatabaseIsReported() async throws {
        try FileManager.default.removeItem(at: file)
        try app.folder.write("data/stopwatch.sqlite-wal", String(repeating: "x", count: 5000))

        try await expectUpkeepRefused(saying: "is missing")
    }

    @Test func aFileFromANewerVersionIsLeftAsItIs() async throws {
        try runSQL("INSERT INTO migrations VALUES ('from-the-future')", on: file.path)

        try await expectWriteRefused(saying: "newer version")
    }

    @Test(.enabled(if: TestMachine.canPreloadLibraries))
    func anOldSQLiteIsRefused() async throws {
        let source = "int sqlite3_libversion_number(void) { return 3031001; }"
        let library = app.folder.path("old-sqlite.so")
        let compiler = try SpawnedProcess(
            ["clang", "-shared", "-fPIC", try app.folder.write("old.c", source), "-o", library],
            environment: ProcessInfo.processInfo.environment,
            streams: []
        )
        try #require(try await compiler.status() == 0)

        let withOldSQLite = ["env", "LD_PRELOAD=\(library)"]
        try await expectUpkeepRefused(saying: "needs SQLite 3.37", under: withOldSQLite)
    }

    @Test func doctorNamesACredentialButDoesNotShowIt() async throws {
        try app.folder.write("data/stopwatch.secret", "swordfish")

        let report = try await app.succeed("doctor")

        #expect(report.contains("a stored credential"))
        #expect(!report.contains("swordfish"))
    }

    /// Expects a write to exit 1 with that message, and to leave the file as it was.
    private func expectWriteRefused(saying message: String, under wrapper: [String] = [])
        async throws
    {
        let before = try Data(contentsOf: file)

        let outcome = try await app.run("stopwatch", "start", "--name", "late", under: wrapper)

        #expect(outcome.status == 1)
        #expect(outcome.errors.contains(message))
        #expect(try Data(contentsOf: file) == before)
    }

    /// Expects `doctor` and `backup` to exit 1 with that message, and no copy to be made.
    private func expectUpkeepRefused(saying message: String, under wrapper: [String] = [])
        async throws
    {
        let copyFolder = app.folder.path("copy")

        let doctor = try await app.run("doctor", under: wrapper)
        let backup = try await app.run("backup", copyFolder, under: wrapper)

        #expect(doctor.status == 1)
        #expect(doctor.output.contains(message))
        #expect(backup.status == 1)
        #expect(backup.errors.contains(message))
        #expect(!FileManager.default.fileExists(atPath: copyFolder))
    }
}
