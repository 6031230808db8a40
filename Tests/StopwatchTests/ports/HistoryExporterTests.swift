import CoreDomain
import TestSupport
import Testing

@testable import Stopwatch

/// The contract of the port, which the fake must keep as well as the CSV exporter does.
struct HistoryExporterTests {
    enum Adapter: CaseIterable {
        case fake, csv

        func makeExporter() -> any HistoryExporter {
            switch self {
            case .fake: FakeHistoryExporter()
            case .csv: CSVHistoryExporter()
            }
        }
    }

    let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
    }

    @Test(arguments: Adapter.allCases)
    func aDocumentHasEachRunInTheOrderGiven(adapter: Adapter) throws {
        let entries = [try entry(named: "walk"), try entry(named: "bake")]

        let document = adapter.makeExporter().makeDocument(of: entries)

        let lastLines = document.split(separator: "\n").suffix(2)
        #expect(lastLines.map { $0.prefix(4) } == ["walk", "bake"])
    }

    @Test(arguments: Adapter.allCases)
    func aFileIsWrittenOnceAndNeverReplaced(adapter: Adapter) async throws {
        let exporter = adapter.makeExporter()
        let path = folder.path("runs.csv")

        try await exporter.write("first", to: path).get()
        let secondWrite = await exporter.write("second", to: path)

        #expect(secondWrite.failure?.message.contains("already exists") == true)
        #expect(try await contents(of: "runs.csv", writtenBy: exporter) == "first")
    }

    private func contents(of name: String, writtenBy exporter: any HistoryExporter) async throws
        -> String?
    {
        guard let fake = exporter as? FakeHistoryExporter else { return try folder.read(name) }
        return await fake.files[folder.path(name)]
    }

    private func entry(named name: String) throws -> HistoryEntry {
        let clock = ManualClock()
        let run = Run(
            name: try StopwatchName(name),
            startedAt: clock.now.wall,
            elapsed: .seconds(1),
            laps: Laps(splits: []),
            countdown: nil
        )
        return HistoryEntry(id: 1, run: run, started: clock.localTime(of: run.startedAt))
    }
}
