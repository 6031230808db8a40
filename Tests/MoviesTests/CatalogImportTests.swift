import CoreDatabase
import CoreDomain
import TestSupport
import Testing

@testable import Movies

/// Importing JSON and IMDb's data sets into the catalogue.
struct CatalogImportTests {
    let world: World

    init() throws {
        world = try World()
    }

    @Test func readsJSONAndAddsNothingTheSecondTime() async throws {
        let json = """
            [
                {"title": "Zorb", "year": 1965, "cast": ["Ann Lee, Jr."], "genres": ["sci_fi"]},
                {"Title": "Zorb", "Year": "1965", "cast": "Bo Ek, Cy Om", "href": null},
                {"title": 1941, "year": null},
                {"title": "Alien", "year": 1979, "cast": ["John Hurt", "Sigourney Weaver"]},
                {"year": 1999},
                {"title": "Late", "year": "soon"},
                7
            ]
            """

        let summary = try await world.importCatalog(json)

        #expect(summary.imported == 3)
        #expect(summary.duplicates == 1)
        #expect(summary.skipped.count == 3)

        let zorbs = try await world.find("zorb")
        #expect(zorbs.map(\.cast) == [["Ann Lee, Jr."], ["Bo Ek", "Cy Om"]])
        #expect(zorbs.first?.genres == ["Science Fiction"])
        #expect(try await world.find("alien (1979)").map(\.directors) == [["Ridley Scott"]])
        #expect(try await world.importCatalog(json).imported == 0)
    }

    @Test func aQuoteMarkInTheDataSetIsOrdinaryText() async throws {
        let text =
            imdbBasics(
                "tt1|movie|\"Zorb Open|2019",
                "tt2|movie|\"Zorb\"|\\N",
                "tt3|tvEpisode|\"Zorb TV|2019"
            )
            + "tt4\tmovie\n"
        let summary = try await world.importCatalog(text)

        #expect(try await world.find("zorb").map(\.title) == ["\"Zorb\"", "\"Zorb Open"])
        #expect(summary.skipped.map(\.reason) == [.malformed, .rowsOfType("tvEpisode", count: 1)])
        #expect(try await world.importCatalog(text).duplicates == 2)
    }

    @Test func listsTheRatingsThatItCannotRead() async throws {
        let summary = try await world.importCatalog(
            imdbBasics("tt1|movie|Zorb|2001"),
            ratings:
                """
                tconst\taverageRating\tnumVotes
                tt1\t7,5\t9
                tt2\t11\t9
                tt3\t7\tmany
                tt4
                tt5\t1\t1

                """
        )

        #expect(
            summary.skipped.map(\.reason) == [
                .unreadable(.rating, value: "11"),
                .unreadable(.votes, value: "many"),
                .malformed,
            ]
        )
        #expect(try await world.find("zorb").map(\.score) == [7.5])
        #expect(summary.ranked == 1)
    }

    @Test func leavesTheIndexesAsItFoundThem() async throws {
        func schema() async throws -> [String?] {
            try await world.database.read {
                try $0.values("SELECT sql FROM sqlite_schema ORDER BY name")
            }.get()
        }
        let before = try await schema()
        let summary = try await world.importCatalog(
            imdbBasics("tt1|movie|Zorb|2001", "1|movie|Zorb|2002")
        )

        #expect(summary.skipped.map(\.reason) == [.unreadable(.imdbID, value: "1")])
        #expect(try await schema() == before)

        let tooManyTypes = (1...100).map { number in
            "tt\(number)\tkind\(number)\tA\tA\t0\t2001\t\t\t\n"
        }.joined()

        await #expect(throws: MoviesError.self) {
            try await world.importCatalog(imdbBasics() + tooManyTypes)
        }
        #expect(try await schema() == before)
    }

    @Test func aRefusedImportChangesNothing() async throws {
        let before = try await world.catalog.count().get()

        await #expect(throws: MoviesError.self) {
            try await world.importCatalog(#"[{"title": "Zorb"}, {"title": "Cu"#)
        }
        await #expect(throws: MoviesError.notACatalog(file: world.folder.path("catalog"))) {
            try await world.importCatalog("a,b")
        }
        await #expect(throws: MoviesError.notRatings(file: world.folder.path("votes"))) {
            try await world.importCatalog(imdbBasics("tt1|movie|Zorb|2001"), ratings: "no")
        }

        let quoted = imdbBasics("tt1|movie|Zorb|2001").replacing("tconst", with: "\"tconst\"")

        await #expect(throws: MoviesError.self) { try await world.importCatalog(quoted) }
        #expect(try await world.catalog.count().get() == before)
    }

    @Test func anInterruptedImportChangesNothing() async throws {
        let before = try await world.catalog.count().get()
        let path = try world.folder.write("basics", imdbBasics("tt1|movie|Zorb|2001"))
        let interrupted = Task {
            await world.catalog.importFiles(CatalogFiles(films: path)) { _ in
                withUnsafeCurrentTask { $0?.cancel() }
            }
        }

        #expect(await interrupted.value.failure == .fault(Fault(CancellationError())))
        #expect(try await world.catalog.count().get() == before)
    }
}
