import TestSupport
import Testing

@testable import Movies

/// Downloading IMDb's data sets from a server on this machine.
@MainActor
struct CatalogSyncTests {
    nonisolated static let files = [
        "/title.basics.tsv.gz": imdbBasics(
            "tt0000001|movie|Zorb|2001",
            "tt0000002|short|Quill|2001"
        ),
        "/title.ratings.tsv.gz": "tconst\taverageRating\tnumVotes\ntt0000001\t7.5\t90\n",
        "/title.crew.tsv.gz":
            "tconst\tdirectors\twriters\ntt0000001\tnm2,nm1\t\\N\ntt0000002\tnm3\t\\N\n",
        "/name.basics.tsv.gz": "nconst\tprimaryName\nnm1\tAnn Quux\nnm2\tBo Ek\nnm3\tCy Om\n",
    ]

    func app(cutting cutPath: String? = nil) throws -> TestApp<MoviesFeature> {
        let server = try LoopbackServer { request in
            request.path == cutPath ? .cut : .text(Self.files[request.path, default: ""])
        }
        return try TestApp(
            MoviesFeature.self,
            http: LoopbackServer.transport,
            environment: [MoviesContainer.imdbAddressVariable: server.url]
        )
    }

    @Test func bringsFilmsRatingsAndDirectors() async throws {
        let app = try app()

        let report = try await app.run("catalog", "sync", "--directors")

        #expect(report.text.hasPrefix("Imported 1 film; 0 already known. Ranked 1 film"))
        #expect(report.text.hasSuffix(SyncCatalogForm.credit))
        #expect(try await app.run("search", "quux").text.contains("Zorb   2001  Bo Ek, Ann Quux"))
    }

    @Test func aBrokenDownloadLeavesTheCatalogueAsItWas() async throws {
        let app = try app(cutting: "/name.basics.tsv.gz")
        let before = try await app.feature.summary()

        let refusal = await app.refusal("catalog", "sync", "--directors")

        #expect(refusal?.hasPrefix("The connection to IMDb broke.") == true)
        #expect(try await app.feature.summary().text == before.text)
    }

    @Test func theScreenShowsTheSizeAndTheTermsFirst() async throws {
        let app = try app()
        await app.open()

        await app.choose("Download IMDb")
        #expect(app.screen.contains("about 240 MB"))
        #expect(app.screen.contains("Information courtesy of IMDb"))

        await app.press(.enter)
        #expect(app.screen.contains("Imported 1 film"))
    }
}
