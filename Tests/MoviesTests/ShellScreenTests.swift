import CorePresentation
import TestSupport
import Testing

@testable import Movies

/// The palette, panes, marks, tabs and the screens for browsing and lists, driven by keys.
@MainActor
struct ShellScreenTests {
    let app: TestApp<MoviesFeature>

    init() async throws {
        app = try TestApp(MoviesFeature.self)
        await app.open()
    }

    func openWatchlist() async throws {
        try await app.run("watchlist", "add", "alien", "duck soup", "some like it hot")
        await app.press(.tab)
    }

    @Test func thePaletteOpensAFilmInANewDataFolder() async {
        await app.choose("casablanca")

        #expect(app.screen.contains("Casablanca (1942)"))
        #expect(app.screen.contains("Michael Curtiz"))
    }

    @Test func thePaneFollowsTheSelection() async throws {
        try await openWatchlist()
        #expect(app.screen(.wide).contains("A freighter's crew"))

        await app.press(.down)
        #expect(!app.screen(.wide).contains("A freighter's crew"))
        #expect(app.screen(.wide).contains("Groucho Marx"))
    }

    @Test func markedFilmsAreDeletedAndRestoredTogether() async throws {
        try await openWatchlist()

        await app.press("M", "M", "d")
        #expect(app.screen.contains("2 films are off the watchlist."))
        #expect(!app.screen.contains("Alien"))

        await app.press("u")
        #expect(app.screen.contains("3 films"))
    }

    @Test func aTabCanBeClicked() async throws {
        try await openWatchlist()

        try await app.click(on: "Ratings")

        #expect(app.screen.contains("[Ratings]"))
    }

    @Test func aFilmCanBeCopiedAndOpened() async throws {
        try await openWatchlist()

        await app.press("y", "o")

        #expect(app.desktop.clipboard == "Alien (1979)")
        #expect(app.desktop.openedLinks == ["https://letterboxd.com/search/films/Alien/"])
    }

    @Test func aShortComedyFromTheWatchlistIsAFewKeysAway() async throws {
        try await openWatchlist()

        await app.press("b", "t", "t", "e", .down, .down, .down, .down, .down, .enter)
        #expect(app.screen.contains("Comedy · up to 100 min"))

        await app.press("p")
        #expect(app.screen.contains("Duck Soup (1933)"))
    }

    @Test func aDirectorOpensTheirOtherFilms() async {
        await app.choose("alien")

        await app.press("b", .enter)

        #expect(app.screen.contains("by Ridley Scott"))
        #expect(app.screen.contains("Blade Runner"))
    }

    @Test func aSearchThatFindsNothingLeadsToAddingTheFilm() async {
        await app.fill("Qqqq Zzzz (2019)")

        await app.press(.control("n"), .control("s"))

        #expect(app.screen.contains("Added Qqqq Zzzz (2019)"))
    }

    @Test func aListIsMadeAndReordered() async throws {
        try await openWatchlist()
        await app.press("*", "L")
        await app.fill("Tonight")

        await app.press("v", .enter, "J", "J")

        #expect(app.screen.contains(/› 3 +Alien/))
        #expect(app.screen.contains(/1 +Duck Soup/))
    }

    @Test func aReviewMayHaveSeveralLines() async throws {
        await app.choose("alien")

        await app.press("l", .enter, .enter, "A", .control("n"), "B", .control("s"))

        #expect(try await app.run("diary").json.text.contains(#""note":"A\nB""#))
    }

    @Test func aRatingScaleIsAskedFor() async throws {
        await app.press(.tab, "i")
        await app.fill(try app.folder.write("a.csv", "Score,Film Name,Year\n9,Zorb,2001"))

        await app.press(.enter, .enter)
        #expect(app.screen.contains("Out of 100"))

        await app.press(.enter)
        #expect(try await app.run("ratings").json.text.contains(#""rating":4.5"#))
    }

    @Test func theCardNamesTheNextFilm() async throws {
        #expect(try await app.feature.card().details.isEmpty)

        try await app.run("watchlist", "add", "alien")

        #expect(try await app.feature.card().details.first == Detail("Next", "Alien (1979)"))
    }
}

extension TestApp {
    /// Opens the palette's first entry for that text.
    func choose(_ text: String) async {
        await press(.control("p"), .paste(text), .enter)
    }
}
