import CoreDomain

/// The films that are known without a network.
protocol MovieCatalog: Sendable {
    /// Returns a page of the films that the plan's steps find, each once.
    func search(_ plan: SearchPlan, page: Int) async -> Result<Page<Movie>, MoviesError>

    /// Returns the films of all those pages.
    func allMatches(of plan: SearchPlan) async -> Result<[Movie], MoviesError>

    /// Returns those of the words that stand in a title or a name, in alphabetical order.
    func knownWords(among words: [String]) async -> Result<[String], MoviesError>

    func count() async -> Result<Int, MoviesError>

    /// Adds the films of a file, and what the other files say of them, as one step that can be
    /// undone. A failure adds nothing.
    func importFiles(
        _ files: CatalogFiles,
        progress: @escaping CatalogProgress.Handler
    ) async -> Result<ImportSummary, MoviesError>
}
