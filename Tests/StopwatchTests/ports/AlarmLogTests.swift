import CoreDomain
import TestSupport
import Testing

@testable import Stopwatch

/// The contract of the port, which the fake must keep as well as SQLite does.
struct AlarmLogTests {
    enum Adapter: CaseIterable {
        case fake, sqlite

        func makeLog() throws -> any AlarmLog {
            self == .fake ? FakeAlarmLog() : try SQLiteStorage().alarmLog
        }
    }

    let alarm = Alarm(name: .main, dueAt: Timestamp(milliseconds: 1))

    @Test(arguments: Adapter.allCases)
    func anAlarmIsClaimedOnce(adapter: Adapter) async throws {
        let log = try adapter.makeLog()
        let later = Alarm(name: .main, dueAt: Timestamp(milliseconds: 2))

        #expect(await log.claim(alarm) == .success(true))
        #expect(await log.claim(alarm) == .success(false))
        #expect(await log.state(of: alarm) == .success(.rung))
        #expect(await log.state(of: later) == .success(.unrung))
    }

    @Test(arguments: Adapter.allCases)
    func aFailureIsKept(adapter: Adapter) async throws {
        let log = try adapter.makeLog()
        _ = try await log.claim(alarm).get()

        try await log.note(FakeRinger.failure, of: alarm).get()

        #expect(await log.state(of: alarm) == .success(.failed(FakeRinger.failure)))
    }
}
