import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct TemplateNameStoredDataTests {
    @Test func opensWhatTheFirstSchemaStored() async throws {
        let app = try TestApp(TemplateNameFeature.self, stored: "schema-1")

        let shown = try await app.run("show", "1").text

        #expect(shown == "Ferns\n\nWater on Sundays.")
    }
}
