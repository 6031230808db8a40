import CorePresentation
import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct TemplateNameScreenTests {
    let app: TestApp<TemplateNameFeature>

    init() async throws {
        app = try TestApp(TemplateNameFeature.self)
        try await app.run("add", "Ferns", "--note", "Water on Sundays.")
        await app.open()
    }

    @Test func addsOneAndOpensIt() async {
        await app.press("a")
        await app.fill("Ivy", "Cut it back.")

        await app.press(.enter)

        #expect(app.screen.contains("Cut it back."))
    }

    @Test func aWideWindowShowsTheNoteBesideTheList() {
        #expect(!app.screen.contains("Water on Sundays."))
        #expect(app.screen(.wide).contains("Water on Sundays."))
    }

    @Test func anEditKeepsWhatAnotherProcessChangedMeanwhile() async throws {
        await app.press("e")
        try await app.run("edit", "1", "--note", "Water daily.")

        await app.fill("Tree ferns")
        await app.press(.enter)

        #expect(try await app.run("show", "1").text == "Tree ferns\n\nWater daily.")
    }

    @Test func copiesTheRowThatTheFilterLeaves() async throws {
        try await app.run("add", "Ivy")
        await app.refresh()

        await app.press("/", .paste("ivy"), .enter, "y")

        #expect(app.desktop.clipboard == "Ivy")
    }

    @Test func undoBringsBackWhatWasDeleted() async {
        await app.press("d")
        #expect(app.screen.contains("Press a to add one."))

        await app.press("u")
        #expect(app.screen(.wide).contains("Water on Sundays."))
    }

    @Test func thePaletteOpensWhatItFinds() async {
        await app.press(.control("p"), .paste("ferns"), .enter)

        #expect(app.screen.contains("Water on Sundays."))
    }

    @Test func theHomeScreenShowsTheCountAndTheNewest() async throws {
        #expect(try await app.feature.summary() == Summary("1 template item"))
        #expect(try await app.feature.card() == Card(details: [Detail("Ferns", "2026-03-14")]))
    }
}
