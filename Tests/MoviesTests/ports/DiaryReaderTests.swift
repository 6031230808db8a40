import TestSupport
import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as real files do.
struct DiaryReaderTests {
    enum Adapter: CaseIterable { case fake, file }

    let today = ManualClock().today

    @Test(arguments: Adapter.allCases)
    func readsBackAnExportAndRefusesAMissingFile(adapter: Adapter) async throws {
        let path = try TemporaryFolder().path("diary.json")
        let viewings = [Viewing(day: today)]
        let history = History(movie: .zorb, watchlistedOn: today, viewings: viewings)
        let row = DiaryRow(
            facts: Movie.zorb.facts,
            watchlistedOn: today,
            viewings: viewings,
            isFromBackup: true
        )
        let expected = ImportOutcome.finished(DiaryFile(rows: [row]))
        _ = try await FileDiaryExporter().export(
            DiaryContents(histories: [history]),
            as: .json,
            to: path
        ).get()
        let reader: any DiaryReader =
            adapter == .fake
            ? FakeDiaryReader(files: [path: expected]) : FileDiaryReader(time: ManualClock())

        let outcome = try await reader.read(DiaryImport(path: path)).get()
        let missing = await reader.read(DiaryImport(path: path + ".gone"))

        #expect(outcome == expected)
        #expect(missing.failure != nil)
    }
}
