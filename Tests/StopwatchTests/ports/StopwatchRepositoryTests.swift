import CoreDomain
import TestSupport
import Testing

@testable import Stopwatch

/// The contract of the port, which the fake must keep as well as SQLite does.
struct StopwatchRepositoryTests {
    enum Adapter: CaseIterable {
        case fake, sqlite

        func makeRepository() throws -> any StopwatchRepository {
            switch self {
            case .fake:
                return FakeStopwatchRepository()
            case .sqlite:
                return try SQLiteStorage().stopwatches
            }
        }
    }

    let step = StopwatchStep.started(.main)
    let tea: Stopwatch
    let teaRun: Run

    init() throws {
        let now = ManualClock().now
        tea = Stopwatch(
            name: try StopwatchName("Assam"),
            startedAt: now.wall,
            elapsedAtPause: .milliseconds(1234),
            runningSince: now,
            splits: [.milliseconds(500), .seconds(1)],
            countdown: .seconds(180),
            phaseEnds: [.seconds(60), .seconds(180)],
            notifies: true,
            stretches: [Stretch(start: now.wall, length: .milliseconds(1234))]
        )
        teaRun = try #require(tea.reading(at: now).run)
    }

    @Test(arguments: Adapter.allCases)
    func keepsEveryFieldBesideTheMainStopwatch(adapter: Adapter) async throws {
        let repository = try adapter.makeRepository()

        let saved = try await repository.update(tea.name) { _ in .save(tea, as: step) }.get()

        let stored = try await repository.all().get()
        #expect(saved.change.stopwatch == tea)
        #expect(stored.count == 2)
        #expect(stored.contains(tea))
        #expect(stored.contains(Stopwatch(name: .main)))
    }

    @Test(arguments: Adapter.allCases)
    func theDecisionIsGivenWhatIsStored(adapter: Adapter) async throws {
        let repository = try adapter.makeRepository()

        let first = await repository.update(tea.name) { stored in .save(stored ?? tea, as: step) }
        let second = await repository.update(tea.name) { stored in
            StopwatchChange(stopwatch: stored, finishedRun: nil, step: step)
        }

        #expect(try first.get().change.stopwatch == tea)
        #expect(try second.get().change.stopwatch == tea)
    }

    @Test(arguments: Adapter.allCases)
    func lapsAndStretchesMayGrowShrinkAndChange(adapter: Adapter) async throws {
        let repository = try adapter.makeRepository()
        let start = try #require(tea.startedAt)

        for seconds in [[1, 2], [1, 2, 3], [1, 5, 6], [1], [], [7]] {
            let lengths = seconds.map { Duration.seconds($0) }
            var changed = tea
            changed.splits = lengths
            changed.stretches = lengths.map { Stretch(start: start, length: $0) }

            _ = try await repository.update(tea.name) { [changed] _ in .save(changed, as: step) }
                .get()

            #expect(try await repository.all().get().contains(changed))
        }
    }

    @Test(arguments: Adapter.allCases)
    func aRefusalChangesNothing(adapter: Adapter) async throws {
        let repository = try adapter.makeRepository()

        let result = await repository.update(tea.name) { _ throws(StopwatchError) in
            throw .invalidName
        }

        #expect(result.failure == .invalidName)
        #expect(try await repository.all().get() == [Stopwatch(name: .main)])
    }

    @Test(arguments: Adapter.allCases)
    func deletingFilesTheRun(adapter: Adapter) async throws {
        let repository = try adapter.makeRepository()
        _ = try await repository.update(tea.name) { _ in .save(tea, as: step) }.get()

        let left = try await repository.update(tea.name) { _ in .delete(filing: teaRun, as: step) }
            .get()

        #expect(left.change.stopwatch == nil)
        #expect(left.filedRun == FiledRun(id: 1, run: teaRun))
        #expect(try await repository.all().get().map(\.name) == [.main])
    }

    @Test(arguments: Adapter.allCases)
    func observersSeeThePresentAndThenEachChange(adapter: Adapter) async throws {
        let repository = try adapter.makeRepository()
        var snapshots = await repository.observe().makeAsyncIterator()

        let before = try await snapshots.next()?.get()
        _ = try await repository.update(tea.name) { _ in .save(tea, as: step) }.get()
        let after = try await snapshots.next()?.get()

        #expect(before == [Stopwatch(name: .main)])
        #expect(after?.contains(tea) == true)
    }
}
