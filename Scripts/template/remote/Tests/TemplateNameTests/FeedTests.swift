import CoreNetwork
import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct FeedTests {
    @Test func theScreenShowsTheCopyThatTheCommandStored() async throws {
        let http = FakeTransport(answers: [.success(HTTPResponse(#"[{"text": "Ferns"}]"#))])
        let environment = [FeedCommands.addressVariable: "https://feed.example"]
        let app = try TestApp(TemplateNameFeature.self, http: http, environment: environment)

        let json = try await app.run("feed").json.text
        #expect(json == #"{"texts":["Ferns"],"cached":false}"#)
        #expect(http.requests.map(\.url.path) == ["/template-items"])

        await app.open()
        await app.press("f")
        #expect(app.screen.contains("Ferns"))
        #expect(app.screen.contains("This is the stored copy."))
    }
}
