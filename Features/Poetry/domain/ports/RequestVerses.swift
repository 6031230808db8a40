/// The driving port, through which a screen, a command or a test asks for something to read.
protocol RequestVerses: Sendable {
    /// Draws a poem fairly across poets.
    func randomPoem(matching filter: PoemFilter) async -> Result<Poem, PoetryError>
}
