import TestSupport
import Testing

@testable import Movies

/// Finding films by people, by other spellings and despite a typo.
struct ForgivingSearchTests {
    let world: World

    init() throws {
        world = try World()
    }

    func firstTitle(_ query: String) async throws -> String? {
        try await world.find(query).first?.title
    }

    @Test func findsDirectorsAndActors() async throws {
        let byKubrick = try await world.find("kubrick")

        #expect(byKubrick.count > 2)
        #expect(byKubrick.allSatisfy { $0.directors == ["Stanley Kubrick"] })
        #expect(try await firstTitle("sigourney wea") == "Alien")
        #expect(try await firstTitle("kubrick 1968") == "2001: A Space Odyssey")
    }

    @Test func aTitleComesBeforeThePeopleOfThatName() async throws {
        try await world.importCatalog(#"[{"title": "Kubrick", "year": 2020}]"#)

        #expect(try await firstTitle("kubrick") == "Kubrick")
    }

    @Test func forgivesAmpersandsNumeralsAndParts() async throws {
        try await world.importCatalog(
            """
            [{"title": "Salt & Zorb"}, {"title": "Quill and Ink"}, {"title": "Zorb 2000", "votes": 9},
             {"title": "Zorb II"}, {"title": "Zorb 3: Home"}, {"title": "Quill's Eleven"}]
            """
        )

        #expect(try await firstTitle("salt and zorb") == "Salt & Zorb")
        #expect(try await firstTitle("quill & ink") == "Quill and Ink")
        #expect(try await firstTitle("zorb 2") == "Zorb II")
        #expect(try await firstTitle("zorb part iii") == "Zorb 3: Home")
        #expect(try await firstTitle("quills 11") == "Quill's Eleven")
        #expect(try await firstTitle("godfather 2") == "The Godfather Part II")
    }

    @Test(arguments: ["casablnca", "casablanka", "casabalnca", "casabblanca", "casablnca 1942"])
    func forgivesOneTypo(query: String) async throws {
        #expect(try await firstTitle(query) == "Casablanca")
    }

    @Test func forgivesATypoInALaterWordOrAName() async throws {
        #expect(try await firstTitle("seven samurei") == "Seven Samurai")
        #expect(try await world.find("kubrik").first?.directors == ["Stanley Kubrick"])
    }

    @Test func aTypoIsNotMendedWhileTheQueryFindsSomething() async throws {
        try await world.importCatalog(#"[{"title": "Casablnca"}]"#)

        #expect(try await world.find("casablnca").map(\.title) == ["Casablnca"])
        #expect(try await world.page(2, of: "casablnca").page.items.isEmpty)
    }

    @Test func whatTMDBDoesNotFindTheCatalogueMay() async throws {
        let world = try await World.online(TMDBTests.page())

        let found = try await world.page(of: "casablnca")

        #expect(found.source == .catalog)
        #expect(found.page.items.map(\.title) == ["Casablanca"])
    }
}
