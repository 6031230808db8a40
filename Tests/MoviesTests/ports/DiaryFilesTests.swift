import TestSupport
import Testing

@testable import Movies

/// The contract of the reader and the exporter, which the fake must keep as well as real files do.
struct DiaryFilesTests {
    enum Adapter: CaseIterable {
        case fake, file

        func make() -> (reader: any DiaryReader, exporter: any DiaryExporter) {
            let fake = FakeDiaryFiles()
            return self == .fake ? (fake, fake) : (FileDiaryReader(), FileDiaryExporter())
        }
    }

    let today = ManualClock().today
    let zorb = MovieFacts(title: "Zorb", year: 2001)

    @Test(arguments: Adapter.allCases)
    func readsBackWhatItWroteAndNeverOverwrites(adapter: Adapter) async throws {
        let ((reader, exporter), path) = (adapter.make(), try TemporaryFolder().path("diary.json"))
        #expect(await reader.read(DiaryImport(path: path), today: today).failure != nil)
        let history = History(
            movie: Movie(id: 1, facts: zorb),
            watchlistedOn: today,
            viewings: [Viewing(day: today)]
        )
        #expect(try await exporter.export([history], as: .json, to: path).get().files == [path])
        #expect(await exporter.export([], as: .json, to: path).failure != nil)
        #expect(
            try await reader.read(DiaryImport(path: path), today: today).get().rows == [
                DiaryRow(
                    facts: zorb,
                    watchlistedOn: today,
                    viewings: history.viewings,
                    isFromBackup: true
                )
            ]
        )
    }

    @Test(arguments: Adapter.allCases)
    func writesNoFileWithoutAPath(adapter: Adapter) async throws {
        let history = History(movie: Movie(id: 1, facts: zorb), watchlistedOn: today)
        let export = try await adapter.make().exporter.export([history], as: .watchlist, to: nil)
            .get()
        #expect(export.text.contains("Zorb") && export.files.isEmpty)
    }
}
