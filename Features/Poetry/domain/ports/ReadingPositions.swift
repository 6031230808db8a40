/// Remembers how far down each poem the reader has come.
protocol ReadingPositions: Sendable {
    /// This is 0 for a poem that has not been scrolled.
    func position(in poem: PoemID) async -> Result<Int, PoetryError>

    func setPosition(_ position: Int, in poem: PoemID) async -> Result<Void, PoetryError>
}
