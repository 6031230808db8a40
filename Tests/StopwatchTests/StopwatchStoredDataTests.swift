import CoreDatabase
import TestSupport
import Testing

@testable import Stopwatch

@MainActor
struct StopwatchStoredDataTests {
    let app: TestApp<StopwatchFeature>

    init() async throws {
        app = try TestApp(StopwatchFeature.self, stored: "schema-1")
    }

    @Test func opensWhatTheFirstReleaseStored() async throws {
        let list = try await app.run("list").text
        let status = try await app.run("status").text
        let csv = try await app.run("export").text

        let expectedList = """
            Name      Time  Status
            main  01:01.50  paused
            tea   02:00.00  running, countdown of 03:00
            """
        #expect(list == expectedList)
        #expect(status.contains("Best 00:20.00   Worst 00:25.00"))
        #expect(csv.hasSuffix("main,2026-03-13 11:06:40,90000,,1,30000\n"))
    }

    @Test func timeFromTheFirstReleaseCountsOnTheDayWhenItsRunStarted() async throws {
        app.clock.advance(by: .seconds(86_400))
        try await app.run("resume")
        app.clock.advance(by: .seconds(10))
        try await app.run("stop")

        let report = try await app.run("report", "--by", "day").text

        let expected = """
            Day         Name     Time
            2026-03-13  main  0:01:30
            2026-03-14  main  0:01:01
            2026-03-15  main  0:00:10
            Total             0:02:41
            """
        #expect(report == expected)
    }

    @Test func opensWhatTheSecondSchemaStored() async throws {
        let app = try TestApp(StopwatchFeature.self, stored: "schema-2")

        let status = try await app.run("status", "--name", "thesis").text
        let report = try await app.run("report", "--from", "2026-03-13").text
        let undone = try await app.run("undo").text

        #expect(status.contains("paused, work, round 1 of 4"))
        #expect(status.contains("Best 00:20.00"))
        #expect(report.contains("reading  0:15:00"))
        #expect(undone == "Undone: Added 45m of 'reading'.")
    }

    @Test func anUndoStepDoesNotGrowWithTheRun() async throws {
        var sizes: [Int] = []
        for _ in 1...20 {
            let sizeBefore = try await sizeOfUndoLog()
            try await app.run("resume")
            app.clock.advance(by: .seconds(1))
            try await app.run("lap")
            try await app.run("pause")
            sizes.append(try await sizeOfUndoLog() - sizeBefore)
        }

        // Only the numbers get a digit longer.
        #expect(sizes[19] < sizes[0] + 20)
    }

    @Test func undoBringsBackTheLapsOfAFiledRun() async throws {
        let before = try await app.run("status").text
        try await app.run("stop")

        try await app.run("undo")

        #expect(try await app.run("status").text == before)
    }

    @Test func aSavedChangeIsNotCalledFailedBecauseAnotherRowIsDamaged() async throws {
        let damage: Result<Void, StopwatchError> = await app.platform.database.write { connection in
            try connection.execute("UPDATE stopwatches SET phase_ends = 'x' WHERE name = 'tea'")
        }
        try damage.get()

        let resumed = try await app.run("resume")

        #expect(resumed.text.hasPrefix("01:01.50  running"))
        #expect(await app.refusal("list") != nil)
    }

    private func sizeOfUndoLog() async throws -> Int {
        let size: Result<Int?, StopwatchError> = await app.platform.database.read { connection in
            try connection.value(
                "SELECT sum(ifnull(length(old_row), 0) + ifnull(length(new_row), 0)) FROM undo_log_rows"
            )
        }
        return try size.get() ?? 0
    }
}
