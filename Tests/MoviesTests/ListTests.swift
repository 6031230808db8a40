import CoreDomain
import TestSupport
import Testing

@testable import Movies

/// Keeping, importing and exporting named lists.
@MainActor
struct ListTests {
    nonisolated static let letterboxdList = """
        Letterboxd list export v7
        Date,Name,Tags,URL,Description
        2021-03-08,Night films,,https://boxd.it/l,"<b>After</b> dark."

        Position,Name,Year,URL,Description
        2,Alien,1979,https://boxd.it/a,
        1,Zorb,2001,https://boxd.it/z,Start here.
        """

    let app: TestApp<MoviesFeature>

    init() throws {
        app = try TestApp(MoviesFeature.self)
    }

    func titles(on name: String, in app: TestApp<MoviesFeature>) async throws -> [Substring] {
        let json = try await app.run("list", "show", name).json.text
        return json.matches(of: /"title":"(?<title>[^"]*)"/).map(\.output.title)
    }

    @Test func keepsItsOrder() async throws {
        try await app.run("list", "create", "Noir")
        try await app.run("list", "add", "noir", "vertigo", "alien", "psycho", "vertigo")
        try await app.run("list", "move", "Noir", "psycho", "1")
        try await app.run("list", "remove", "Noir", "vertigo")
        try await app.run("list", "rename", "Noir", "Dark")

        #expect(try await titles(on: "Dark", in: app) == ["Psycho", "Alien"])
        #expect(try await app.completions(of: "NAME", in: "list add") == ["Dark"])
    }

    @Test func badInputIsRefused() async throws {
        try await app.run("list", "create", "Noir")

        #expect(
            await app.refusal("list", "create", "NOIR") == MoviesError.listExists("Noir").message
        )
        #expect(await app.refusal("list", "create", " ") == MoviesError.invalidListName.message)
        #expect(
            await app.refusal("list", "add", "Nior", "1")?.hasSuffix("Did you mean Noir?") == true
        )
        #expect(await app.refusal("list", "remove", "Noir", "1")?.contains("is not on") == true)
    }

    @Test func anExportsListsAndLikesAreImportedOnce() async throws {
        try app.folder.write("export/lists/night-films.csv", Self.letterboxdList)
        try app.folder.write("export/likes/films.csv", LetterboxdImportTests.films)

        let first = try await app.run("import", app.folder.path("export"))
        let second = try await app.run("import", app.folder.path("export"))

        #expect(first.text == "Put 3 films on 2 lists.")
        #expect(second.text == "Nothing new.")
        #expect(try await titles(on: "Night films", in: app) == ["Zorb", "Alien"])
        #expect(try await titles(on: "Liked films", in: app) == ["Alien"])
        #expect(try await app.run("watched").json.text == "[]")
    }

    @Test func aListSurvivesItsOwnExport() async throws {
        try await app.run("import", app.folder.write("a.csv", Self.letterboxdList))
        let path = app.folder.path("Copy.csv")
        try await app.run("list", "export", "Night films", "--output", path)

        try await app.run("import", path, "--as", "list")

        #expect(
            try await app.run("list", "export", "Copy").text.trimmed
                == app.folder.read("Copy.csv").trimmed
        )
        #expect(
            try app.folder.read("Copy.csv").contains("1,Zorb,2001,,,https://boxd.it/z,,Start here.")
        )
    }

    @Test func theBackupHoldsTheLists() async throws {
        try await app.run("import", app.folder.write("a.csv", Self.letterboxdList))
        let backup = try await app.run("export", "--format", "json").text
        let other = try TestApp(MoviesFeature.self)

        try await other.run("import", app.folder.write("backup.json", backup))

        #expect(try await titles(on: "Night films", in: other) == ["Zorb", "Alien"])
        #expect(try await other.run("list", "show").json.text.contains("After dark."))
    }
}
