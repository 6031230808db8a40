import CoreDatabase
import CoreDomain
import Dispatch
import TestSupport
import Testing

struct DatabaseTests {
    enum Failure: FeatureError {
        case refused
        case fault(Fault)
    }

    let folder: TemporaryFolder
    let first = Migration("first", "CREATE TABLE notes (text TEXT)")

    init() throws { folder = try TemporaryFolder() }

    func add(_ text: String, to database: Database, thenFail: Bool = false) async -> Result<
        Void, Failure
    > {
        await database.write {
            try $0.execute("INSERT INTO notes (text) VALUES (\(text))")
            if thenFail { throw Failure.refused }
        }
    }

    func notes(in database: Database) async -> Result<[String], Failure> {
        await database.read { try $0.values("SELECT text FROM notes") }
    }

    @Test(arguments: ["'); DROP TABLE notes; --", "a\0b", "", "千と千尋"])
    func textStaysText(text: String) async throws {
        let database = folder.database([first])
        try await add(text, to: database).get()
        #expect(try await notes(in: database).get() == [text])
    }

    @Test func aWriteThatThrowsLeavesNothing() async throws {
        let database = folder.database([first])
        #expect(await add("lost", to: database, thenFail: true).failure == .refused)
        #expect(try await notes(in: database).get().isEmpty)
    }

    @Test func noticesOnlyTheWritesOfOthers() async throws {
        let (mine, other) = (folder.database([first]), folder.database([first]))
        try await add("mine", to: mine).get()
        #expect(try await !mine.hasOutsideChanges())
        try await add("theirs", to: other).get()
        #expect(try await mine.hasOutsideChanges())
    }

    @Test func anImpatientWriteGivesUpWhileAnotherHoldsTheFile() async throws {
        let (holder, other) = (folder.database([first]), folder.database([first]))
        try await add("mine", to: other).get()
        let (held, signal) = AsyncStream.makeStream(of: Void.self)
        let release = DispatchSemaphore(value: 0)
        async let holding: Result<Void, Failure> = holder.write { _ in
            signal.finish()
            release.wait()
        }
        for await _ in held {}
        let refused: Result<Void, Failure> = await other.write(patience: .zero) { _ in }
        release.signal()
        try await holding.get()
        #expect("\(refused)".contains("Another program is holding"))
    }

    @Test func aMigrationTakesABackupFirst() async throws {
        try await add("old", to: folder.database([first])).get()
        let second = Migration("second", "UPDATE notes SET text = 'new'")
        #expect(try await notes(in: folder.database([first, second])).get() == ["new"])
        let backup = Database(path: folder.path("test.sqlite.before-second"), migrations: [first])
        #expect(try await notes(in: backup).get() == ["old"])
    }

    @Test func aMigrationThatFailsLeavesTheOldSchema() async throws {
        try await add("old", to: folder.database([first])).get()
        let broken = Migration("second", "DELETE FROM notes; NONSENSE")
        #expect(await notes(in: folder.database([first, broken])).failure != nil)
        #expect(try await notes(in: folder.database([first])).get() == ["old"])
    }
}
