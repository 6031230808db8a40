import CoreDatabase
import CoreFeature
import CorePresentation

/// Stopwatches and countdowns that keep running when the program does not.
///
/// This feature is the plain example of unidirectional flow. Start reading at `StopwatchReducer`.
public struct StopwatchFeature: Feature {
    /// The name that the menu shows.
    public static let name = "Stopwatch"
    /// The sentence that the menu and help show beside the name.
    public static let purpose = "Time things, with laps and countdowns."
    /// The schema of its database.
    public static let migrations = StopwatchMigrations.all

    private let container: StopwatchContainer

    /// Creates the feature. Its database opens on first use.
    public init(platform: Platform) {
        container = StopwatchContainer(platform: platform)
    }

    /// The commands that follow `satchel stopwatch`.
    public var commands: [Command] { container.commands }

    /// The screen that shows the main stopwatch.
    public func firstScreen(navigator: Navigator) -> Screen {
        StopwatchFlow(container: container, navigator: navigator).firstScreen()
    }

    /// The running time, for the menu.
    public func summary() async throws -> Summary {
        let readings = try await container.listStopwatches.execute().get()
        return Summary(readings)
    }

    /// A notice for each countdown as it runs out.
    public func alerts() -> AsyncStream<Notice> {
        .producing { emit in
            for await result in container.watchCountdowns.execute() {
                emit(Notice(result, success: \.doneMessage))
            }
        }
    }
}
