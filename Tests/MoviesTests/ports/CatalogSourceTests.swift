import Foundation
import TestSupport
import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as the downloads do.
struct CatalogSourceTests {
    enum Adapter: CaseIterable { case fake, imdb }

    let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
    }

    func source(_ adapter: Adapter, isReachable: Bool) throws -> any CatalogSource {
        guard adapter == .imdb else { return FakeCatalogSource(isReachable: isReachable) }
        let server = try LoopbackServer { _ in isReachable ? .text("rows") : .cut }
        return IMDbDownloads(
            baseURL: server.url,
            transport: LoopbackServer.transport,
            time: ManualClock(),
            parentFolder: folder.path
        )
    }

    @Test(arguments: Adapter.allCases, [true, false])
    func lendsTheFilesAndLeavesNoneBehind(adapter: Adapter, withDirectors: Bool) async throws {
        let source = try source(adapter, isReachable: true)

        let result = await source.withFiles(includingDirectors: withDirectors, progress: { _ in }) {
            .success($0)
        }

        #expect(try result.get().films.hasSuffix("title.basics.tsv.gz"))
        #expect(try (result.get().directors != nil) == withDirectors)
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path).isEmpty)
    }

    @Test(arguments: Adapter.allCases)
    func lendsNothingThatIsNotWhole(adapter: Adapter) async throws {
        let source = try source(adapter, isReachable: false)

        let result = await source.withFiles(includingDirectors: false, progress: { _ in }) {
            .success($0)
        }

        #expect(result.failure != nil)
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path).isEmpty)
    }
}
