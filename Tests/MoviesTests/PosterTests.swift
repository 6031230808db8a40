import CoreDomain
import CoreNetwork
import Foundation
import TestSupport
import Testing

@testable import Movies

/// Fetching, caching and showing posters.
struct PosterTests {
    static let reply = HTTPResponse(body: Data(SamplePoster.file))
    static let details = #"{"id": 7, "title": "Zorb", "poster_path": "/zorb.jpg"}"#

    let address = FakePosterRepository.address

    func world() async throws -> World {
        try await World.online(FakeTransport { _ in .success(Self.reply) })
    }

    @Test(arguments: [true, false])
    func aPosterIsFetchedOnceUntilThePurge(byAge: Bool) async throws {
        let world = try await world()
        _ = try await world.posters.imageFile(at: address).get()
        _ = try await world.posters.imageFile(at: address).get()
        #expect(world.transport.requests.count == 1)

        if byAge {
            world.clock.advance(by: TMDBRules.retention + .seconds(1))
        } else {
            _ = try await world.movies.logOut.execute().get()
        }
        _ = try await world.posters.imageFile(at: address).get()

        #expect(world.transport.requests.count == 2)
    }

    @Test func aFilmWithAnIMDbIDIsLookedUpOnceWhetherItHasAPosterOrNot() async throws {
        let world = try await World.online(
            HTTPResponse(#"{"movie_results": [\#(Self.details)]}"#),
            HTTPResponse(Self.details),
            Self.reply,
            HTTPResponse(#"{"movie_results": []}"#)
        )
        try await world.importCatalog(imdbBasics("tt1|movie|Zorb|2001", "tt2|movie|Zorb|2002"))
        let sources = try await world.movies.browseMovies.execute(MovieFilter(), order: .title)
            .get().items.filter { $0.movie.title == "Zorb" }
            .compactMap { PosterSource(of: $0.movie) }

        var images: [Bitmap?] = []
        for source in sources + sources {
            images.append(try await world.movies.loadPoster.execute(source).get())
        }

        #expect(images == [SamplePoster.bitmap, nil, SamplePoster.bitmap, nil])
        #expect(world.transport.requests.count == 4)
    }

    @Test func aFullCacheDropsItsOldestPoster() async throws {
        let world = try await world()
        var posters = world.posters
        posters.cacheLimit = SamplePoster.file.count * 3

        for name in ["a", "b", "c", "c", "b", "a"] {
            _ = try await posters.imageFile(at: address + name).get()
        }

        #expect(world.transport.requests.compactMap(\.url.path.last) == ["a", "b", "c", "a"])
    }

    @Test func aReplyThatIsNoImageIsReported() async throws {
        let world = try await World.online(HTTPResponse("<html>"))

        let result = await world.posters.imageFile(at: address)

        #expect(result.failure?.message.contains("cannot be read") == true)
    }

    @Test func withoutAKeyOrADecoderNothingIsFetched() async throws {
        let world = try await world()
        var withoutDecoder = world.movies
        withoutDecoder.imageDecoder = FakeImageDecoder(isAvailable: false)
        #expect(try await withoutDecoder.loadPoster.execute(.address(address)).get() == nil)

        try await world.keys.save(nil).get()
        #expect(try await world.movies.loadPoster.execute(.address(address)).get() == nil)
        #expect(world.transport.requests.isEmpty)
    }

    @Test func onlyColoursComeOutOfADrawing() {
        let colours = "\u{1B}[38;2;208;32;32;48;2;32;32;208m"
        let drawing = "\u{1B}[?25l\(colours)▀▄\u{1B}[7m▀\u{1B}[2J\u{7}\u{1B}[0m\n"

        let bitmap = HalfBlockDrawing.bitmap(from: drawing)

        let red = SamplePoster.red
        let blue = SamplePoster.blue
        #expect(bitmap?.rows == [[red, blue, blue], [blue, red, red]])
    }

    @Test func anyTextIsASafeDrawing() {
        var random = SeededGenerator(seed: 3)
        let pieces = ["\u{1B}", "[", "38;2", ";999", ";", "48", "m", "▀", " ", "\n", "7"]

        for _ in 1...500 {
            let bitmap = HalfBlockDrawing.bitmap(from: random.text(from: pieces, upTo: 12))
            #expect(bitmap?.height.isMultiple(of: 2) != false)
        }
    }

    @MainActor
    @Test(.enabled(if: InstalledPrograms().isInstalled("chafa")), arguments: [true, false])
    func thePaneAndTheDetailsShowIt(usesColour: Bool) async throws {
        let server = try LoopbackServer { request in
            switch request.path {
            case "/search/movie": .whole(TMDBTests.page(TMDBTests.alien))
            case "/images/w185/a.jpg": .whole(Self.reply)
            default: .text(TMDBTests.alien)
            }
        }
        let environment = [
            MoviesContainer.keyVariable: World.apiKey,
            MoviesContainer.addressVariable: server.url,
            MoviesContainer.imageAddressVariable: server.url + "/images",
            MoviesContainer.noColourVariable: usesColour ? "" : "1",
        ]
        let app = try TestApp(
            MoviesFeature.self,
            clock: ManualClock(skipsSleeps: true),
            http: LoopbackServer.transport,
            environment: environment,
            processes: InstalledPrograms()
        )
        await app.open()

        await app.fill("alien")
        #expect(app.screen(.wide).contains("▀▀▀") == usesColour)

        await app.press(.enter)
        #expect(app.screen.contains("▀▀▀") == usesColour)
        #expect(server.requests.count { $0.path.hasSuffix(".jpg") } == (usesColour ? 1 : 0))
    }
}
