import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct EntryCommandTests {
    @Test func addsListsAndRemoves() async throws {
        let app = try TestApp(TemplateNameFeature.self)
        try await app.run("add", "Water the ferns")
        #expect(
            try await app.run("list").json.text.hasPrefix(
                #"[{"id":1,"text":"Water the ferns","added":"2026-03-14""#
            )
        )
        try await app.run("remove", "1")
        #expect(await app.refusal("remove", "1")?.hasPrefix("There is no entry 1.") == true)
    }
}
