import Foundation
import TestSupport
import Testing

/// What becomes of a lap that is waiting for a lock, or fails, as the user quits.
@Suite(.needs("stopwatch"))
struct StopwatchQuittingTests {
    private static let refuseEveryWrite = """
        CREATE TRIGGER refuse_insert BEFORE INSERT ON stopwatches
        BEGIN SELECT RAISE(ABORT, 'out of order'); END;
        CREATE TRIGGER refuse_update BEFORE UPDATE ON stopwatches
        BEGIN SELECT RAISE(ABORT, 'out of order'); END
        """

    private let app: Executable
    private var file: String { "\(app.home)/stopwatch.sqlite" }

    init() async throws {
        app = try Executable()
        try await app.succeed("stopwatch", "start")
    }

    @Test func aWriteThatWaitsForALockIsFinished() async throws {
        let terminal = try await openRunningStopwatch()
        let lock = try HeldWriteLock(on: file)
        try await takeLapAndQuit(in: terminal)

        try lock.release()

        #expect(try await terminal.status() == 0)
        #expect(try await hasLap())
    }

    @Test func aWriteThatFailsAfterQuittingIsNamed() async throws {
        let terminal = try await openRunningStopwatch()
        let lock = try HeldWriteLock(on: file)
        try await takeLapAndQuit(in: terminal)

        try lock.release(after: Self.refuseEveryWrite)

        #expect(try await terminal.status() == 1)
        #expect(terminal.outputAfterRestoring.contains("was not saved"))
        #expect(try await !hasLap())
    }

    @Test func controlCEndsTheWaitButNotWithSuccess() async throws {
        let terminal = try await openRunningStopwatch()
        let lock = try HeldWriteLock(on: file)
        try await takeLapAndQuit(in: terminal)

        terminal.type("\u{3}")

        #expect(try await terminal.status() == ProcessSignal.interrupt.exitStatus)
        #expect(terminal.outputAfterRestoring.contains("may not have been saved"))
        try lock.release()
    }

    @Test func aFailureThatTheQuitKeyWasTypedAheadOfIsNamed() async throws {
        let terminal = try await openRunningStopwatch()
        try HeldWriteLock(on: file).release(after: Self.refuseEveryWrite)

        terminal.type("lq")

        #expect(try await terminal.status() == 1)
        #expect(terminal.outputAfterRestoring.contains("was not saved"))
    }

    @Test func aFailureThatTheUserHasSeenIsNotRepeated() async throws {
        let terminal = try await openRunningStopwatch()
        try HeldWriteLock(on: file).release(after: Self.refuseEveryWrite)
        terminal.type("l")
        try await terminal.waitFor("does not fit")

        terminal.type("q")

        #expect(try await terminal.status() == 0)
        #expect(!terminal.outputAfterRestoring.contains("was not saved"))
    }

    @Test func aScriptIsToldOfAFailedWrite() async throws {
        try HeldWriteLock(on: file).release(after: Self.refuseEveryWrite)

        let outcome = try await app.run("stopwatch", input: "l\nq\n")

        #expect(outcome.status == 1)
        #expect(outcome.errors.contains("was not saved"))
    }

    private func openRunningStopwatch() async throws -> PseudoTerminal {
        let terminal = try await PseudoTerminal(app, "stopwatch")
        try await terminal.waitFor("running")
        return terminal
    }

    private func takeLapAndQuit(in terminal: PseudoTerminal) async throws {
        terminal.type("lq")
        try await waitUntil("it says what it waits for") {
            terminal.outputAfterRestoring.contains("Waiting to save")
        }
    }

    private func hasLap() async throws -> Bool {
        try await app.succeed("stopwatch", "status", "--json").contains(#""number":1"#)
    }
}
