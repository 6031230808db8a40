/// What an import would add.
struct ImportPreview: Equatable, Sendable {
    /// The poems as the files give them, before the user's corrections.
    let found: PoemBatch
    /// What importing them with the corrections would come to.
    let result: ImportResult
}
