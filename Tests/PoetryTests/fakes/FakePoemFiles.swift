import CoreDomain

@testable import Poetry

/// Files of poems in memory, which can be written and read back.
actor FakePoemFiles: ReadPoemFiles, WritePoems {
    private var poemsByPath: [String: [Poem]] = [:]

    func poems(for request: ImportRequest) -> Result<PoemBatch, PoetryError> {
        var batch = PoemBatch()
        for path in request.paths {
            guard let poems = poemsByPath[path] else {
                return .failure(.fault(Fault("There is no \(path).", remedy: "Check the name.")))
            }
            batch.poems += poems
        }
        return .success(batch)
    }

    func write(_ poems: [Poem], as format: ExportFormat, to path: String?) -> Result<
        String, PoetryError
    > {
        if let path {
            guard poemsByPath[path] == nil else {
                return .failure(.fault(Fault("\(path) exists.", remedy: "Choose another name.")))
            }
            poemsByPath[path] = poems
        }
        return .success(poems.map(\.text).joined(separator: "\n"))
    }
}
