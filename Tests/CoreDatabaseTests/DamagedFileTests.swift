import CoreDatabase
import CoreDomain
import Foundation
import TestSupport
import Testing

struct DamagedFileTests {
    enum Damage {
        case cut(to: Int)
        case cutInHalf
        case lastByteLost
        case zeroed

        static let all: [Damage] =
            [0, 1, 50, 100, 4096].map(Damage.cut) + [.cutInHalf, .lastByteLost, .zeroed]

        func applied(to file: Data) -> Data {
            switch self {
            case .cut(let length): file.prefix(length)
            case .cutInHalf: file.prefix(file.count / 2)
            case .lastByteLost: file.dropLast()
            case .zeroed: Data(count: file.count)
            }
        }
    }

    let folder: TemporaryFolder
    /// A sound file of many pages.
    let file: Data
    /// The log that a process leaves beside `file` when it is killed after one more write.
    let log: Data

    init() async throws {
        folder = try TemporaryFolder()

        let original = try TemporaryFolder().database([.createNotes])
        try await original.add((1...2000).map { "Note number \($0) of many" })
        await original.close()
        try await original.add(["in the log"])
        file = try Data(contentsOf: URL(filePath: original.path))
        log = try Data(contentsOf: URL(filePath: original.path + "-wal"))
        await original.close()
    }

    @Test(arguments: Damage.all)
    func aDamagedFileIsRefusedAndLeftAsItIs(damage: Damage) async throws {
        let damaged = damage.applied(to: file)
        try folder.write("test.sqlite", bytes: damaged)

        let fault = try await refusal()

        #expect(fault.cause.contains("is damaged"))
        #expect(fault.remedy.contains("backup"))
        #expect(try contents(of: "test.sqlite") == damaged)
    }

    /// The log holds the last page, so a file that has lost only its last byte is still whole.
    @Test(arguments: [Damage.cut(to: 0), .cut(to: 1), .cut(to: 4096), .cutInHalf, .zeroed])
    func theLogOfADamagedFileIsLeftAsItIsToo(damage: Damage) async throws {
        let damaged = damage.applied(to: file)
        try folder.write("test.sqlite", bytes: damaged)
        try folder.write("test.sqlite-wal", bytes: log)

        let fault = try await refusal()

        #expect(fault.cause.contains("is damaged"))
        #expect(try contents(of: "test.sqlite") == damaged)
        #expect(try contents(of: "test.sqlite-wal") == log)
    }

    @Test func aFileWhoseLogHoldsAllThatItLacksOpensWhole() async throws {
        try folder.write("test.sqlite", bytes: file.dropLast(1000))
        try folder.write("test.sqlite-wal", bytes: log)

        let notes = try await folder.database([.createNotes]).notes()

        #expect(notes.count == 2001)
    }

    @Test func aLogWithoutItsFileIsNotAppliedToANewOne() async throws {
        try folder.write("test.sqlite-wal", bytes: log)

        let fault = try await refusal()

        #expect(fault.cause.contains("is missing"))
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path).count == 1)
    }

    @Test func theRemedyNamesTheCopyFromBeforeAnUpgrade() async throws {
        try folder.write("test.sqlite", "")
        try folder.write("test.sqlite.before-tags", bytes: file)
        try folder.write("test.sqlite.before-pins.partial", "")

        let fault = try await refusal()

        #expect(fault.remedy.contains("or test.sqlite.before-tags,"))
    }

    @Test func aFileThatIsDamagedInTheMiddleIsNotUpgraded() async throws {
        var damaged = file
        damaged.resetBytes(in: 20_480..<24_576)
        try folder.write("test.sqlite", bytes: damaged)
        let createTags = Migration("create-tags", "CREATE TABLE tags (name TEXT)")

        let fault = try await refusal(migrations: [.createNotes, createTags])

        #expect(fault.cause.contains("is damaged"))
        #expect(try contents(of: "test.sqlite") == damaged)
    }

    @Test func aCheckFindsDamageThatCameAfterOpening() async throws {
        let path = try folder.write("test.sqlite", bytes: file)
        let database = folder.database([.createNotes])
        #expect(try await database.check() == "create-notes")

        truncate(path, off_t(file.count / 2))

        await #expect(throws: Fault.self) { try await database.check() }
    }

    @Test func aFileThatWasAbandonedBeforeItHadTablesIsTakenUp() async throws {
        try runSQL("PRAGMA journal_mode = WAL", on: folder.path("test.sqlite"))
        let database = folder.database([.createNotes])

        try await database.add(["first"])

        #expect(try await database.notes() == ["first"])
    }

    /// Expects both a write and a check to be refused, and returns the check's fault.
    private func refusal(migrations: [Migration] = [.createNotes]) async throws -> Fault {
        let database = folder.database(migrations)
        await #expect(throws: NotesError.self) { try await database.add(["more"]) }
        let fault = try await #require(throws: Fault.self) { try await database.check() }
        await database.close()
        return fault
    }

    private func contents(of name: String) throws -> Data {
        try Data(contentsOf: URL(filePath: folder.path(name)))
    }
}
