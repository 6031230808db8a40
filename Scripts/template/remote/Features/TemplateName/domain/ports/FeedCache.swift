/// Keeps the last feed that the server sent.
protocol FeedCache: Sendable {
    /// The texts in their order. There are none until a feed has been stored.
    func texts() async -> Result<[String], TemplateNameError>

    func replace(with texts: [String]) async -> Result<Void, TemplateNameError>
}
