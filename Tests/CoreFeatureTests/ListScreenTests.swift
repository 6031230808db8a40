import CoreUI
import TestSupport
import Testing

/// What every list gets from Core: a pane, a filter, marks, the mouse, copying and undo.
@MainActor
struct ListScreenTests {
    let app: TestApp<PlantsFeature>

    init() async throws {
        app = try TestApp(PlantsFeature.self)
        await app.open()
    }

    @Test func aWideWindowHasAPaneThatFollowsTheSelection() async {
        await app.press(.down)

        #expect(app.screen(.wide).contains("╭ Ivy ─"))
        #expect(app.screen(.wide).contains("Water  weekly"))
        #expect(!app.screen.contains("Water"))
    }

    @Test func aFilterNarrowsTheListUntilItIsCleared() async {
        await app.press("/", "i", "v", .enter)
        #expect(app.screen.contains("1 of 62"))
        #expect(app.screen.contains("› Ivy"))

        await app.press(.escape)
        #expect(app.screen.contains("Fern"))
    }

    @Test func anActionAppliesToEveryMarkedRowAsOneStep() async {
        await app.press("M", "M")
        #expect(app.screen.contains("2 marked"))

        await app.press("d")
        #expect(app.feature.log.contents.count == 60)

        await app.press("u")
        #expect(app.screen.contains("Undone: Deleted 2 plants."))
        #expect(app.screen.contains("Fern"))

        await app.press("U")
        #expect(app.screen.contains("Redone: Deleted 2 plants."))
    }

    @Test func undoAndRedoAreCommandsToo() async throws {
        await app.press("d")

        #expect(try await app.run("undo").json.text == #"{"undone":"Deleted 1 plant"}"#)
        #expect(await app.refusal("undo") == "There is nothing to undo.")
        #expect(try await app.run("redo").text == "Redone: Deleted 1 plant.")
    }

    @Test func aClickSelectsWithoutScrollingAndASecondClickOpens() async throws {
        let rowBefore = line(showing: "Moss 14")

        try await app.click(on: "Moss 14")
        #expect(line(showing: "› Moss 14") == rowBefore)

        try await app.click(on: "Moss 14")
        #expect(app.screen.contains("All about Moss 14."))
    }

    @Test func theFootersKeysCanBeClicked() async throws {
        try await app.click(on: "d delete")

        #expect(!app.screen.contains("Fern"))
    }

    @Test func copyTakesTheMarkedRows() async {
        await app.press("M", "M", "y")

        #expect(app.desktop.clipboard == "Fern\nIvy")
    }

    @Test func onlyAWebAddressIsOpened() async {
        await app.press("o", .down, "o")

        #expect(app.desktop.openedLinks == ["https://example.org/fern"])
        #expect(app.screen.contains("is not a web address"))
    }

    private func line(showing text: String) -> Int? {
        app.screen.split(separator: "\n").firstIndex { $0.contains(text) }
    }
}
