/// Remembers how far the user has read a long poem, so that it opens there again.
struct BookmarkUseCase: Sendable {
    /// A poem of no more lines than this, such as a sonnet, is read from its top.
    static let longestShortPoem = 16

    let positions: any ReadingPositions

    func isWanted(for poem: Poem) -> Bool {
        poem.lineCount > Self.longestShortPoem
    }

    func position(in poem: PoemID) async -> Result<Int, PoetryError> {
        await positions.position(in: poem)
    }

    func save(_ position: Int, in poem: PoemID) async -> Result<Void, PoetryError> {
        await positions.setPosition(position, in: poem)
    }
}
