import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct EntryScreenTests {
    @Test func addsAnEntryAndOpensIt() async throws {
        let app = try TestApp(TemplateNameFeature.self)
        await app.open()
        #expect(app.screen.contains("Press a to add one."))
        await app.press("a")
        await app.fill("Water the ferns")
        try app.expectFrame("list")
        await app.press(.enter)
        try app.expectFrame("detail")
    }
}
