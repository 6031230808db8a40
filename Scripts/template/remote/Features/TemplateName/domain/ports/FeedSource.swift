/// The server that publishes the feed.
protocol FeedSource: Sendable {
    /// The texts, in the server's order.
    func fetch() async -> Result<[String], TemplateNameError>
}
