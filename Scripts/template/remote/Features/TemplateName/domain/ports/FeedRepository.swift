protocol FeedRepository: Sendable {
    /// The server's feed, or the last one that it sent. Fails only when there is neither.
    func feed() async -> Result<Feed, TemplateNameError>
}
