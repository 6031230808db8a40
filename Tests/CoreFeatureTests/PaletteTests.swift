import CoreUI
import TestSupport
import Testing

@MainActor
struct PaletteTests {
    let app: TestApp<PlantsFeature>

    init() async throws {
        app = try TestApp(PlantsFeature.self)
        await app.open()
    }

    @Test func findsAnActionByAFewLettersAndShowsItsKey() async {
        await app.press(":", .paste("dlt"))
        #expect(app.screen.contains("› d  delete"))

        await app.press(.enter)
        #expect(!app.screen.contains("Fern"))
    }

    @Test func opensOneOfTheUsersThings() async {
        await app.press(.control("p"), .paste("ivy"), .enter)

        #expect(app.screen.hasPrefix(" Plants › Ivy\n"))
    }

    @Test func saysWhenAFeatureHasMore() async {
        await app.press(":", .paste("moss"))

        #expect(app.screen.contains("There is more in Plants."))
    }

    @Test func aJumpFromAFormKeepsWhatWasTyped() async {
        await app.press(":", .paste("note"), .enter, .paste("a:b"))

        await app.press(.control("p"), .paste("plants"), .enter, .escape)

        #expect(app.screen.contains("Title  a:b"))
    }
}
