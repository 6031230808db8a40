@testable import Movies

/// Gives what it was told that each path holds.
struct FakeDiaryReader: DiaryReader {
    var files: [String: ImportOutcome<DiaryFile>] = [:]

    func read(_ request: DiaryImport) -> Result<ImportOutcome<DiaryFile>, MoviesError> {
        guard let outcome = files[request.path] else {
            return .failure(.notADiary(file: request.path))
        }
        return .success(outcome)
    }
}
