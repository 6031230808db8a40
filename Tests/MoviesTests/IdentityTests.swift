import TestSupport
import Testing

@testable import Movies

/// Which film an arriving one is taken for.
struct IdentityTests {
    let world: World
    let watched = "Date,Name,Year,Letterboxd URI\n2020-01-01,Zorb,2018,https://boxd.it/a\n"
    let diary =
        """
        Date,Name,Year,Letterboxd URI,Watched Date
        2020-01-01,Zorb,2018,https://boxd.it/e1,2019-05-06

        """

    init() throws {
        world = try World()
    }

    @Test func entriesSurviveACatalogueImport() async throws {
        try await world.importDiary("watched.csv", watched)
        let id = try await world.id(of: "zorb")
        try await world.importCatalog(imdbBasics("tt1|movie|ZORB|2018|90"))

        #expect(try await world.find("zorb").map(\.id) == [id])
        #expect(try await world.shelf(.watched).map(\.movie.runtime) == [90])
    }

    @Test(arguments: [true, false])
    func neverGuessesBetweenNamesakes(catalogueFirst: Bool) async throws {
        let twins = imdbBasics("tt1|movie|Zorb|2018", "tt2|movie|Zorb|2018")
        if catalogueFirst {
            try await world.importCatalog(twins)
        }

        let summary = try await world.importDiary("watched.csv", watched)
        #expect(summary.ambiguous.count == (catalogueFirst ? 1 : 0))

        try await world.importCatalog(twins)
        try await world.importDiary("diary.csv", diary)

        #expect(try await world.importDiary("watched.csv", watched).imported == 0)

        let films = try await world.shelf(.watched)

        #expect(films.map(\.movie.ids.imdb) == [nil])
        #expect(films.first?.viewings.count == 1)
    }

    @Test func aCatalogueSaysWhichFilmsItKeptApart() async throws {
        try await world.importDiary("watched.csv", watched)

        let summary = try await world.importCatalog(
            imdbBasics("tt1|movie|Zorb|2018", "tt2|movie|Zorb|2018")
        )

        #expect(summary.ambiguous.map(\.name) == ["Zorb (2018)", "Zorb (2018)"])
    }

    @Test func aRuntimeTellsNamesakesApart() async throws {
        let id = try await world.id(of: "parasite")
        try await world.importCatalog(
            imdbBasics("tt1|movie|Parasite|2019", "tt2|movie|Parasite|2019|132")
        )

        #expect(try await world.diary.history(of: id).get().movie.ids.imdb == "tt2")
    }

    @Test func anotherYearIsAnotherFilm() async throws {
        try await world.importCatalog(imdbBasics("tt1|movie|Zorb|2017"))
        try await world.importDiary("watched.csv", watched)

        #expect(try await world.shelf(.watched).map(\.movie.ids.imdb) == [nil])
    }

    @Test func aMistypedIdMergesNothing() async throws {
        let alien = try await world.find("alien")[0]
        let aliens = try await world.find("aliens")[0]
        let result = await world.movies.mergeMovies.execute(alien.id, into: aliens.id)

        #expect(result.failure == .unrelated(alien, aliens))
    }

    @Test func theUserCanMergeWhatWasKeptApart() async throws {
        try await world.importCatalog(imdbBasics("tt1|movie|Zorb|2018", "tt2|movie|Zorb|2018"))
        try await world.importDiary("diary.csv", diary)
        let ids = try await world.find("zorb").map(\.id)
        let merge = world.movies.mergeMovies

        #expect(await merge.execute(ids[0], into: ids[1]).failure != nil)
        #expect(try await merge.execute(ids[2], into: ids[1]).get().viewings.count == 1)
        #expect(try await world.diary.history(of: ids[2]).get().movie.id == ids[1])
        #expect(try await world.importDiary("diary.csv", diary).imported == 0)
        #expect(try await world.find("zorb").count == 2)
    }
}
