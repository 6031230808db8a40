import CoreDomain
import TestSupport
import Testing

@testable import Stopwatch

/// The contract of the port, which the fake must keep as well as SQLite does.
struct StopwatchRepositoryTests {
    enum Adapter: CaseIterable {
        case fake, sqlite

        func make() throws -> any StopwatchRepository {
            switch self {
            case .fake: FakeStopwatchRepository()
            case .sqlite:
                SQLiteStopwatchRepository(
                    database: try TemporaryFolder().database(StopwatchMigrations.all)
                )
            }
        }
    }

    let tea: Stopwatch

    init() throws {
        let now = ManualClock().now
        tea = Stopwatch(
            name: try StopwatchName("Assam"),
            startedAt: now.wall,
            banked: .milliseconds(1234),
            runningSince: now,
            splits: [.milliseconds(500), .seconds(1)],
            limit: .seconds(180)
        )
    }

    @Test(arguments: Adapter.allCases)
    func keepsEveryFieldAndListsMainFirst(adapter: Adapter) async throws {
        let repository = try adapter.make()
        _ = try await repository.update(tea.name) { $0 = tea }.get()
        #expect(try await repository.all().get() == [Stopwatch(name: .main), tea])
    }

    @Test(arguments: Adapter.allCases)
    func aRefusedChangeLeavesNothing(adapter: Adapter) async throws {
        let repository = try adapter.make()
        let result = await repository.update(tea.name) { stopwatch throws(StopwatchError) in
            stopwatch = tea
            throw .invalidName
        }
        #expect(result.failure == .invalidName)
        #expect(try await repository.all().get() == [Stopwatch(name: .main)])
    }

    @Test(arguments: Adapter.allCases)
    func removingFilesTheRun(adapter: Adapter) async throws {
        let repository = try adapter.make()
        let run = try #require(tea.reading(at: ManualClock().now).run)
        #expect(await repository.remove(tea.name) { _ in run }.failure == .unknown(tea.name))
        _ = try await repository.update(tea.name) { $0 = tea }.get()
        try await repository.remove(tea.name) { _ in run }.get()
        #expect(try await repository.history().get() == [run])
        #expect(try await repository.all().get().map(\.name) == [.main])
    }

    @Test(arguments: Adapter.allCases)
    func observersSeeThePresentAndThenEachChange(adapter: Adapter) async throws {
        let repository = try adapter.make()
        var changes = try await repository.observe().get().makeAsyncIterator()
        #expect(await changes.next()?.count == 1)
        _ = try await repository.update(tea.name) { $0 = tea }.get()
        #expect(await changes.next()?.last == tea)
    }
}
