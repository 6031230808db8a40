@testable import Poetry

/// Keeps the reader's places in memory.
actor FakeReadingPositions: ReadingPositions {
    private var positions: [PoemID: Int] = [:]

    func position(in poem: PoemID) -> Result<Int, PoetryError> {
        .success(positions[poem] ?? 0)
    }

    func setPosition(_ position: Int, in poem: PoemID) -> Result<Void, PoetryError> {
        positions[poem] = position
        return .success(())
    }
}
