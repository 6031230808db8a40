import TestSupport
import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as real files do.
struct DiaryExporterTests {
    enum Adapter: CaseIterable {
        case fake, file

        func make() -> any DiaryExporter {
            self == .fake ? FakeDiaryExporter() : FileDiaryExporter()
        }
    }

    let contents = DiaryContents(histories: [
        History(movie: .zorb, watchlistedOn: ManualClock().today)
    ])

    @Test(arguments: Adapter.allCases)
    func neverOverwrites(adapter: Adapter) async throws {
        let exporter = adapter.make()
        let path = try TemporaryFolder().path("diary.json")

        let first = try await exporter.export(contents, as: .json, to: path).get()
        let second = await exporter.export(contents, as: .json, to: path)

        #expect(first.files == [path])
        #expect(second.failure != nil)
    }

    @Test(arguments: Adapter.allCases)
    func writesNoFileWithoutAPath(adapter: Adapter) async throws {
        let export = try await adapter.make().export(contents, as: .watchlist, to: nil).get()

        #expect(export.text.contains("Zorb"))
        #expect(export.files.isEmpty)
    }
}
