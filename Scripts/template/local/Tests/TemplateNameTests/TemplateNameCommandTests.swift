import TestSupport
import Testing

@testable import TemplateName

@MainActor
struct TemplateNameCommandTests {
    let app: TestApp<TemplateNameFeature>

    init() async throws {
        app = try TestApp(TemplateNameFeature.self)
        try await app.run("add", "Ferns", "--note", "Water on Sundays.")
        try await app.run("add", "Café ivy")
    }

    @Test func listsTheNewestFirst() async throws {
        let list = try await app.run("list").text

        let expected = """
            Id  Added       Text
             2  2026-03-14  Café ivy
             1  2026-03-14  Ferns
            """
        #expect(list == expected)
    }

    @Test func editsOneFieldAndKeepsTheOther() async throws {
        try await app.run("edit", "1", "--text", "Tree ferns")

        let json = try await app.run("show", "1").json.text
        #expect(json.hasPrefix(#"{"id":1,"text":"Tree ferns","added":"2026-03-14","#))
        #expect(json.contains(#""note":"Water on Sundays.""#))
    }

    @Test func anEditNeedsSomethingToChange() async {
        let refusal = await app.refusal("edit", "1")

        #expect(refusal == "There is nothing to change. Give --text or --note.")
    }

    @Test func searchIgnoresCaseAndAccents() async throws {
        let found = try await app.run("search", "IVY", "cafe").text

        #expect(found.contains("Café ivy"))
        #expect(!found.contains("Ferns"))
    }

    @Test func deletesSeveralAsOneStep() async throws {
        try await app.run("delete", "1", "2")
        #expect(await app.refusal("show", "1")?.hasPrefix("There is no template item 1.") == true)

        let undone = try await app.run("undo").text
        #expect(undone == "Undone: Deleted 2 template items.")
        #expect(try await app.completions(of: "ID", in: "delete") == ["2", "1"])

        try await app.run("redo")
        #expect(try await app.run("list").json.text == "[]")
    }
}
