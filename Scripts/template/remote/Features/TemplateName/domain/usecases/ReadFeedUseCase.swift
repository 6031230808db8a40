struct ReadFeedUseCase: Sendable {
    let feed: any FeedRepository

    func execute() async -> Result<Feed, TemplateNameError> { await feed.feed() }
}
