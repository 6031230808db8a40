import CoreDomain
import TestSupport
import Testing

@testable import Stopwatch

/// The contract of the port, which the fake must keep as well as SQLite does.
struct RunRepositoryTests {
    enum Adapter: CaseIterable {
        case fake, sqlite

        func makeRepository() throws -> any RunRepository {
            self == .fake ? FakeRunRepository() : try SQLiteStorage().runs
        }
    }

    let run = Run(
        name: .main,
        startedAt: Timestamp(milliseconds: -5000),
        elapsed: .seconds(90),
        laps: Laps(splits: [.seconds(30)]),
        countdown: .seconds(120),
        stretches: [Stretch(start: Timestamp(milliseconds: -5000), length: .seconds(90))]
    )

    @Test(arguments: Adapter.allCases)
    func keepsEveryFieldAndNeverReusesANumber(adapter: Adapter) async throws {
        let runs = try adapter.makeRepository()
        let first = try await runs.add(run).get()

        try await runs.remove([first.id]).get()
        _ = try await runs.add(run).get()

        #expect(try await runs.all().get() == [FiledRun(id: 2, run: run)])
    }

    @Test(arguments: Adapter.allCases)
    func anEditIsStoredUnlessItDeclines(adapter: Adapter) async throws {
        let runs = try adapter.makeRepository()
        var expected = try await runs.add(run).get()
        expected.run.name = .countdown

        let saved = await runs.update(1) { [expected] _ in expected.run }
        let declined = await runs.update(1) { _ in nil }

        #expect(saved == .success(.saved(expected)))
        #expect(declined == .success(.changedElsewhere(expected)))
        #expect(await runs.update(2) { $0 }.failure == .runNotFound(2))
    }

    @Test(arguments: Adapter.allCases)
    func oneMissingRunKeepsTheOthersFromBeingRemoved(adapter: Adapter) async throws {
        let runs = try adapter.makeRepository()
        let filed = try await runs.add(run).get()

        let result = await runs.remove([filed.id, 7])

        #expect(result.failure == .runNotFound(7))
        #expect(try await runs.all().get() == [filed])
    }
}
