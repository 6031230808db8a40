import CoreDomain
import CorePresentation

/// Shows the feed, as a command and as a screen.
struct FeedCommands {
    /// The environment variable that holds the server's base address.
    static let addressVariable = AppName.variable("TEMPLATE_NAME_URL")

    let readFeed: ReadFeedUseCase

    var all: [Command] { [feed] }

    /// The same report as a screen.
    var job: Job {
        Job("Feed") { _ in try await report() }
    }

    private var feed: Command {
        Command(
            "feed",
            "Show the template items that the server publishes. This uses the network."
        ) {
            try await report()
        }
    }

    private func report() async throws -> Report {
        let feed = try await readFeed.execute().get()
        let lines = feed.texts.map { [$0] }
        let warnings = feed.failure.map { ["This is the stored copy. \($0.message)"] }

        return Report(
            TextTable("").text(lines, empty: "The feed is empty."),
            json: ["texts": feed.texts, "cached": feed.failure != nil],
            warnings: warnings ?? []
        )
    }
}
