import CoreDatabase
import CoreFeature
import CorePresentation

/// Stopwatches and countdowns that keep running when the program does not.
public struct StopwatchFeature: Feature {
    /// As the menu shows it.
    public static let name = "Stopwatch"
    /// For the menu and for help.
    public static let purpose = "Time things, with laps and countdowns."
    /// The schema of its database.
    public static let migrations = StopwatchMigrations.all

    private let container: StopwatchContainer

    /// Opens nothing yet.
    public init(platform: Platform) { container = StopwatchContainer(platform: platform) }

    /// What follows `satchel stopwatch`.
    public var commands: [Command] { container.commands }

    /// The main stopwatch.
    public func firstScreen(navigator: Navigator) -> Screen {
        StopwatchFlow(container: container, navigator: navigator).firstScreen()
    }

    /// The running time.
    public func summary() async throws -> Summary {
        Summary(try await container.listStopwatches.execute().get())
    }

    /// Each countdown as it runs out.
    public func alerts() -> AsyncStream<Notice> {
        .producing { emit in
            for await done in container.watchCountdowns.execute() {
                emit(Notice(done, success: \.doneMessage))
            }
        }
    }
}
