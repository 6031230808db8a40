import CoreNetwork
import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct FeedTests {
    let environment = [TemplateNameContainer.addressVariable: "https://feed.example"]

    @Test func theStoredCopyServesWhenTheServerDoesNot() async throws {
        let http = FakeTransport(answers: [
            .success(HTTPResponse(#"[{"text": "Water the ferns"}]"#))
        ])
        let app = try TestApp(TemplateNameFeature.self, http: http, environment: environment)
        #expect(
            try await app.run("feed").json.text
                == #"{"entries":["Water the ferns"],"cached":false}"#
        )
        #expect(http.requests.map(\.url.path) == ["/entries"])

        await app.open()
        await app.press("f")
        #expect(
            app.screen.contains("Water the ferns")
                && app.screen.contains("This is the stored copy.")
        )
    }

    @Test func failsWhenThereIsNeitherAServerNorACopy() async throws {
        let repository = CachedFeedRepository(
            client: nil,
            database: try TemporaryFolder().database(TemplateNameMigrations.all)
        )
        #expect(await repository.feed().failure?.message.hasPrefix("No server is set.") == true)
    }
}
