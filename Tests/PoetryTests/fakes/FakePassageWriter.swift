import CoreDomain

@testable import Poetry

/// Writes passages nowhere, and remembers which paths it was given.
actor FakePassageWriter: WritePassages {
    private var paths: Set<String> = []

    func write(_ passages: [Passage], as format: ExportFormat, to path: String?) -> Result<
        String, PoetryError
    > {
        if let path, !paths.insert(path).inserted {
            return .failure(.fault(Fault("\(path) exists.", remedy: "Choose another name.")))
        }
        return .success(passages.map(\.filterText).joined(separator: "\n"))
    }
}
