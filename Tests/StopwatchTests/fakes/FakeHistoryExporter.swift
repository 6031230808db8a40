import CoreDomain

@testable import Stopwatch

/// Makes a line of each run's name, and keeps the files in memory.
actor FakeHistoryExporter: HistoryExporter {
    private(set) var files: [String: String] = [:]

    nonisolated func makeDocument(of entries: [HistoryEntry]) -> String {
        entries.map(\.run.name.text).joined(separator: "\n")
    }

    func write(_ document: String, to path: String) -> Result<Void, StopwatchError> {
        guard files[path] == nil else {
            return .failure(
                .fault(Fault("\(path) already exists.", remedy: "Choose another name."))
            )
        }
        files[path] = document
        return .success(())
    }
}
