import CorePresentation
import TestSupport
import Testing

@testable import Poetry

@MainActor
struct ScreenTests {
    let app: TestApp<PoetryFeature>

    init() throws { app = try TestApp(PoetryFeature.self) }

    @Test func opensOnTodaysPoemAndMovesOnWhenItIsRemoved() async throws {
        await app.open()
        let title = try #require(try await app.run("today").text.split(separator: "\n").first)
        #expect(app.screen.contains(title) && app.screen.contains("Today's poem"))
        await app.press("d", "y", "j")
        #expect(!app.screen.contains(title) && app.screen.contains("Today's poem"))
    }

    @Test func searchesAsYouTypeAndOpensTheResult() async throws {
        await app.open()
        await app.press("/", "n", "i", "g")
        try app.expectFrame("search")
        await app.press(.down, .enter, "f")
        #expect(app.screen.contains("★ Favourite"))
        await app.press("d", "y")
        #expect(app.screen.contains("/ nig") && app.screen.contains("Removed"))
    }

    @Test func browsesByPoetAndExportsTheList() async throws {
        await app.open()
        await app.press("p", .enter, "f")
        try app.expectFrame("poems")
        await app.press("x")
        await app.fill(app.folder.path("out.md"))
        #expect(try app.folder.read("out.md").hasPrefix("# A Stone from the Beach\n\nby Satchel\n"))
    }

    @Test func importsALongPoemAndOpensItAtTheLineThatWasFound() async throws {
        let wrapping = String(repeating: " and on", count: 15)
        let verses = (1...1500).map { "Verse \($0)" + ($0.isMultiple(of: 7) ? wrapping : "") }
        let path = try app.folder.write("epic.txt", verses.joined(separator: "\n"))
        await app.open()
        await app.press("i")
        await app.fill(path, "Epic", "Homer")
        #expect(app.screen.contains("Imported “Epic” by Homer"))
        await app.press(.enter, "/", .paste("verse 900"), .enter, .enter)
        #expect(app.screen.contains("Verse 900"))
        await app.press(.up)
        #expect(app.screen.contains("Verse 900"))
        await app.press(.end)
        #expect(app.screen.contains("Verse 1500"))
    }

    @Test func resultsGrowAsTheSelectionNearsTheirEnd() async throws {
        let poems = try (1...70).map {
            try Poem(title: "Song \($0)", author: "John Clare", lines: ["A line"])
        }
        _ = await SQLitePoemLibrary(database: app.platform.database, firstPoems: BuiltInPoems())
            .add(poems) { _ in }
        await app.open()
        await app.press("/", .paste("clare"))
        #expect(app.screen.contains("30+ poems"))
        await app.press(.pageDown, .pageDown, .pageDown)
        #expect(app.screen.contains("70 poems"))
    }

    @Test func theReaderStartsEachNewPoemAtItsTop() async throws {
        let poem = try Samples.poems()[0]
        let store = TestStore(PoetryContainer(platform: app.platform).readerReducer, state: .init())
        store.send(.scrolled(Move(by: 5))) { $0.offset = 5 }
        store.send(.loaded(.success(poem), isTodays: false)) {
            ($0.poem, $0.offset) = (.loaded(poem), 0)
        }
        store.send(.scrolled(Move(by: 2))) { $0.offset = 2 }
        store.send(.loaded(.success(poem), isTodays: false))
        store.send(.loaded(.failure(.emptyLibrary), isTodays: true)) { $0.poem = .loaded(nil) }
    }
}
