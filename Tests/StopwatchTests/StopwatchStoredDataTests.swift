import TestSupport
import Testing

@testable import Stopwatch

@MainActor
struct StopwatchStoredDataTests {
    @Test func opensWhatTheFirstReleaseStored() async throws {
        let app = try TestApp(StopwatchFeature.self, stored: "schema-1")
        #expect(
            try await app.run("list").text == """
                Name      Time  Status
                main  01:01.50  paused
                tea   02:00.00  running, countdown of 03:00
                """
        )
        #expect(try await app.run("status").text.contains("Best 00:20.00   Worst 00:25.00"))
        #expect(
            try await app.run("export").text.hasSuffix("main,2026-03-13 11:06:40,90000,,1,30000\n")
        )
    }
}
