/// The driving port: how a screen, a command or a test asks for something to read.
protocol RequestVerses: Sendable {
    /// A poem drawn fairly across poets. `name` may be part of a poet's name.
    func randomPoem(by name: String?, maxLines: Int?) async -> Result<Poem, PoetryError>
}
