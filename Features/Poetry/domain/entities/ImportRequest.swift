struct ImportRequest: Equatable, Sendable {
    /// Files and folders.
    let paths: [String]
    /// Replaces the title that a file of one poem gives.
    var title: String?
    /// Replaces the poet that a text file gives, and stands in where a JSON record gives none.
    var author: String?
}
