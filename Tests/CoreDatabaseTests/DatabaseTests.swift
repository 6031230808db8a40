import CoreDomain
import Dispatch
import Foundation
import TestSupport
import Testing

@testable import CoreDatabase

struct DatabaseTests {
    let folder: TemporaryFolder
    let database: Database

    init() throws {
        folder = try TemporaryFolder()
        database = folder.database([.createNotes])
    }

    @Test(arguments: ["'); DROP TABLE notes; --", "a\0b", "", "千と千尋"])
    func textStaysText(text: String) async throws {
        try await database.add([text])

        #expect(try await database.notes() == [text])
    }

    @Test func aWriteThatThrowsLeavesNothing() async throws {
        let result: Result<Void, NotesError> = await database.write { connection in
            try connection.execute("INSERT INTO notes (text) VALUES ('lost')")
            throw NotesError.refused
        }

        #expect(result.failure == .refused)
        #expect(try await database.notes().isEmpty)
    }

    @Test func noticesOnlyTheWritesOfOthers() async throws {
        let otherProcess = folder.database([.createNotes])

        try await database.add(["mine"])
        #expect(try await !database.hasOutsideChanges())

        try await otherProcess.add(["theirs"])
        #expect(try await database.hasOutsideChanges())
    }

    @Test func anImpatientWriteGivesUpWhileAnotherHoldsTheFile() async throws {
        try await database.add(["mine"])
        let otherProcess = folder.database([.createNotes])
        let (lockTaken, signal) = AsyncStream.makeStream(of: Void.self)
        let release = DispatchSemaphore(value: 0)
        async let longWrite: Result<Void, NotesError> = otherProcess.write { _ in
            signal.finish()
            release.wait()
        }
        for await _ in lockTaken {}

        let result: Result<Void, NotesError> = await database.write(patience: .zero) { _ in }
        release.signal()

        try await longWrite.get()
        #expect(result.failure?.fault?.cause.contains("Another program is holding") == true)
    }

    @Test(arguments: 1...5)
    func allWhoRaceToCreateTheFileSucceed(round: Int) async throws {
        let racers = (1...8).map { _ in folder.database([.createNotes]) }

        try await withThrowingDiscardingTaskGroup { group in
            for racer in racers {
                group.addTask { try await racer.add(["note"]) }
            }
        }

        #expect(try await database.notes().count == racers.count)
        #expect(try fileNames() == ["test.sqlite", "test.sqlite-shm", "test.sqlite-wal"])
    }

    @Test func aNewFileThatCannotBeFinishedLeavesNothing() async throws {
        let broken = folder.database([Migration("broken", "NONSENSE")])

        await #expect(throws: NotesError.self) { try await broken.notes() }

        #expect(try fileNames().isEmpty)
    }

    @Test func aMigrationTakesABackupFirst() async throws {
        try await database.add(["old"])

        let upgraded = folder.database([.createNotes, .rewriteNotes])

        let backupPath = folder.path("test.sqlite.before-rewrite-notes")
        let backup = Database(path: backupPath, migrations: [.createNotes])
        #expect(try await upgraded.notes() == ["new"])
        #expect(try await backup.notes() == ["old"])
    }

    @Test func aMigrationThatFailsLeavesTheOldSchema() async throws {
        try await database.add(["old"])
        let broken = Migration("broken", "DELETE FROM notes; NONSENSE")

        await #expect(throws: NotesError.self) {
            try await folder.database([.createNotes, broken]).notes()
        }

        #expect(try await folder.database([.createNotes]).notes() == ["old"])
    }

    @Test func onlyTheOwnerCanReadTheFileItsLogAndItsCopies() async throws {
        try await database.add(["old"])
        try folder.write("backup.sqlite.partial", "left by a backup that was killed")

        try await folder.database([.createNotes, .rewriteNotes]).backUp(
            to: folder.path("backup.sqlite")
        )

        let names = try fileNames()
        #expect(names.count == 5)
        for name in names {
            let attributes = try FileManager.default.attributesOfItem(atPath: folder.path(name))
            #expect(attributes[.posixPermissions] as? Int == 0o600, "\(name)")
        }
    }

    @Test func asksForAFullSync() async {
        let isOn: Result<Bool?, NotesError> = await database.read { connection in
            try connection.value("PRAGMA fullfsync")
        }

        #expect(isOn == .success(true))
    }

    @Test func aListThatIsTooLongIsRefusedInWords() async {
        let ids = Array(1...600_000)

        let result: Result<[String], NotesError> = await database.read { connection in
            try connection.values("SELECT text FROM notes WHERE rowid IN (\(ids))")
        }

        #expect(result.failure?.fault?.cause.contains("names 600000 values") == true)
    }

    @Test func anOldLibraryIsRefusedWithBothVersions() throws {
        let fault = try #require(throws: Fault.self) {
            try SQLiteVersion(number: 3_031_001).checkIsSupported()
        }

        #expect(fault.cause.hasSuffix("needs SQLite 3.37.0 or later, and found 3.31.1."))
        try SQLiteVersion(number: 3_037_000).checkIsSupported()
    }

    private func fileNames() throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
    }
}
