import CorePresentation

struct FeedCommands {
    let read: ReadFeedUseCase

    var all: [Command] {
        [Command("feed", "Show the entries that the server publishes.") { try await report() }]
    }

    /// The same report as a screen.
    var job: Job { Job("Feed") { _ in try await report() } }

    private func report() async throws -> Report {
        let feed = try await read.execute().get()
        return Report(
            TextTable("").text(feed.texts.map { [$0] }, empty: "The feed is empty."),
            json: ["entries": feed.texts, "cached": feed.staleBecause != nil],
            warnings: feed.staleBecause.map { ["This is the stored copy. \($0.message)"] } ?? []
        )
    }
}
