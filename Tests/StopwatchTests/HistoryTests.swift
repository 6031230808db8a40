import TestSupport
import Testing

@testable import Stopwatch

/// History and reports, by command and on screen.
@MainActor
struct HistoryTests {
    let app: TestApp<StopwatchFeature>

    init() async throws {
        app = try TestApp(StopwatchFeature.self)
        try await app.run("history", "add", "Thesis", "1.5h")
        try await app.run(
            "history",
            "add",
            "reading",
            "45m",
            "--date",
            "2026-03-12",
            "--at",
            "23:30"
        )
    }

    @Test func aReportTotalsByNameOrByDay() async throws {
        let byName = try await app.run("report")
        let byDay = try await app.run("report", "--by", "day", "--to", "2026-03-12")

        let expected = """
            Name        Time
            thesis   1:30:00
            reading  0:45:00
            Total    2:15:00
            """
        #expect(byName.text == expected)
        #expect(byName.json.text.hasPrefix(#"[{"name":"thesis","elapsed_ms":5400000},"#))
        #expect(
            byDay.json.text == #"[{"date":"2026-03-12","name":"reading","elapsed_ms":1800000}]"#
        )
    }

    @Test func anEditAndARemovalCanBeUndoneAndRedone() async throws {
        let before = try await app.run("history").json.text
        try await app.run("history", "edit", "2", "--duration", "1h", "--name", "novel")
        try await app.run("history", "remove", "1", "2")

        #expect(try await app.run("undo").text == "Undone: Removed 2 runs.")
        #expect(try await app.run("undo").text == "Undone: Edited run #2.")
        #expect(try await app.run("history").json.text == before)

        try await app.run("redo")
        #expect(try await app.run("history").text.contains("novel"))
    }

    @Test func refusalsNameTheCauseAndTheRemedy() async {
        let missing = await app.refusal("history", "remove", "9")
        let empty = await app.refusal("history", "edit", "1")
        let backwards = await app.refusal("report", "--from", "today", "--to", "yesterday")

        #expect(missing?.hasPrefix("There is no run #9.") == true)
        #expect(empty?.contains("Give --name") == true)
        #expect(backwards?.contains("Swap the two dates") == true)
    }

    @Test func aShellCompletesTheNamesOfRuns() async throws {
        let names = try await app.completions(of: "NAME", in: "history add")

        #expect(names == ["main", "reading", "thesis"])
    }

    @Test func theScreenAddsEditsRemovesAndUndoes() async throws {
        await app.open()

        await app.press("h", "a")
        await app.fill("walk", "20m", "yesterday", "")
        #expect(app.screen.contains("Added run #3: 20m of 'walk' on 2026-03-13."))

        await app.press("e")
        await app.fill("thesis", "2h", "2026-03-14", "9:00")
        #expect(app.screen.contains("2026-03-14 09:00:00  thesis"))

        await app.press("*", "d")
        #expect(app.screen.contains("Removed 3 runs."))

        await app.press("u")
        #expect(app.screen.contains("reading"))
    }

    @Test func theScreenChartsAnyDates() async throws {
        await app.open()

        await app.press("t")
        try app.expectFrame("report")

        await app.press("b", "f")
        await app.fill("2026-03-13", "")
        #expect(app.screen.contains("From 2026-03-13: 1h 45m in all"))
    }
}
