import TestSupport
import Testing

@testable import Movies

/// Naming, filtering, picking and adding films by command.
@MainActor
struct BrowseCommandTests {
    let app: TestApp<MoviesFeature>

    init() throws {
        app = try TestApp(MoviesFeature.self)
    }

    @Test func aTitleIsTakenWhereverAnIDIs() async throws {
        #expect(try await app.run("rate", "ALIEN", "4").text == "Rated Alien (1979) ★★★★.")
        #expect(try await app.run("show", "godfather").text.hasPrefix("The Godfather\n"))
        #expect(try await app.run("log", "godfather 2").text.contains("Part II (1974)"))
    }

    @Test func aKnownIDStaysAnIDAndAnyOtherNumberIsATitle() async throws {
        try await app.run("add", "1")
        try await app.run("add", "2046")

        #expect(try await app.run("show", "1").text.hasPrefix("A Trip to the Moon"))
        #expect(try await app.run("show", "2046").text.hasPrefix("2046"))
    }

    @Test func anAmbiguousTitleListsTheChoicesAndChangesNothing() async throws {
        try await app.run("add", "Alien", "--year", "2020")

        let question = await app.refusal("watchlist", "add", "casablanca", "alien")

        #expect(question?.contains("\n  145\n      Alien (1979) · Ridley Scott") == true)
        #expect(question?.contains("Alien (2020)") == true)
        #expect(try await app.run("watchlist", "list").json.text == "[]")
        #expect(try await app.run("show", "alien 2020").text.hasPrefix("Alien\n2020"))
    }

    @Test func partOfATitleIsNeverEnoughToChangeAFilm() async {
        let question = await app.refusal("log", "casabl")

        #expect(question?.hasPrefix("No film is called just 'casabl'.") == true)
    }

    @Test func aFilmIsAddedOnce() async throws {
        let first = try await app.run("add", "Zorb", "--year", "2001", "--director", "Ann Lee")
        let second = try await app.run("add", "ZORB", "--year", "2001")

        #expect(second.json == first.json)
        #expect(second.text.hasPrefix("The catalogue has Zorb (2001) already"))
        #expect(try await app.run("browse", "--director", "ann lee").text.contains("Zorb"))
        #expect(await app.refusal("add", " ") == MoviesError.invalidTitle.message)
    }

    @Test func pickHonoursTheFilter() async throws {
        try await app.run("watchlist", "add", "alien", "duck soup", "some like it hot")
        let filter = ["--genre", "comedy", "--max-minutes", "100"]

        let pick = try await app.run(words: ["watchlist", "pick"] + filter)

        #expect(pick.text.hasPrefix("Duck Soup"))
        #expect(
            await app.refusal("pick", "--genre", "western") == MoviesError.nothingToPick.message
        )
    }

    @Test func browseTellsSeenFilmsFromUnseenOnes() async throws {
        try await app.run("log", "alien")

        let watched = try await app.run("browse", "--director", "ridley scott", "--in", "watched")
        let unseen = try await app.run("browse", "--director", "ridley scott", "--in", "unseen")

        #expect(watched.json.text.hasPrefix(#"[{"id":145,"title":"Alien","year":1979,"#))
        #expect(!unseen.text.contains("Alien"))
        #expect(unseen.text.contains("Blade Runner"))
    }

    @Test func yearsThatRunBackwardsAreRefused() async {
        let refusal = await app.refusal("browse", "--from-year", "2000", "--to-year", "1990")

        #expect(refusal == MoviesError.yearsReversed(first: 2000, last: 1990).message)
    }

    @Test func theDiaryFiltersByYearTagAndRating() async throws {
        try await app.run(
            "log",
            "1",
            "--date",
            "2024-01-01",
            "--tags",
            "Cinema, late",
            "--rating",
            "5"
        )
        try await app.run("log", "2", "--date", "2025-01-01", "--tags", "cinemas", "--rating", "4")

        for filter in [["--year", "2024"], ["--tag", "cinema"], ["--rating", "5"]] {
            let text = try await app.run(words: ["diary"] + filter).text
            #expect(text.contains("2024-01-01"))
            #expect(!text.contains("2025-01-01"))
        }
    }

    @Test func aYearInReviewCountsThatYearAlone() async throws {
        try await app.run("log", "alien", "--date", "2024-05-01", "--rating", "3")
        try await app.run("log", "alien", "psycho", "--date", "2025-02-01", "--rating", "5")

        let json = try await app.run("stats", "--year", "2024").json.text

        #expect(
            json.contains(#""films":1,"viewings":1,"minutes":117,"watchlist":0,"average_rating":3"#)
        )
        #expect(json.contains(#"{"month":2,"count":0}"#))
        #expect(json.contains(#"{"month":5,"count":1}"#))
        #expect(json.contains(#""top_directors":[{"director":"Ridley Scott","count":1}]"#))
    }
}
