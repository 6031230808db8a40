import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct StoredDataTests {
    @Test func opensWhatTheFirstReleaseStored() async throws {
        let app = try TestApp(TemplateNameFeature.self, stored: "schema-1")
        #expect(try await app.run("show", "1").text == "Water the ferns")
    }
}
