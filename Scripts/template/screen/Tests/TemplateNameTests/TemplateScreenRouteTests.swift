import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct TemplateScreenRouteTests {
    @Test func thePaletteOpensTheScreen() async throws {
        let app = try TestApp(TemplateNameFeature.self)
        await app.open()

        await app.press(.control("p"), .paste("Template screen"), .enter)

        #expect(app.screen.contains("There is nothing here yet."))
    }
}
