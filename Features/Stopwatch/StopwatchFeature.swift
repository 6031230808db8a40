import CoreDatabase
import CoreDomain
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
    /// How countdowns ring.
    public static let settings = StopwatchSettings.all

    private let container: StopwatchContainer

    /// Creates the feature. Its database opens on first use.
    public init(platform: Platform) {
        container = StopwatchContainer(platform: platform)
    }

    /// The commands that follow the feature's name.
    public var commands: [Command] { container.commands }

    /// The screen that shows the main stopwatch.
    public func firstScreen(navigator: Navigator) -> Screen {
        StopwatchFlow(container: container, navigator: navigator).stopwatchScreen()
    }

    /// Every change to a stopwatch or to the history can be undone.
    public var undoHistory: (any Undoing)? { container.undoHistory }

    /// The other screens and the forms, for the palette.
    public var destinations: [Destination] {
        StopwatchDestinations(container: container).screens
    }

    /// The user's stopwatches, for the palette.
    public func search(_ text: String, limit: Int) async throws -> [Destination] {
        try await StopwatchDestinations(container: container).stopwatches(
            matching: text,
            limit: limit
        )
    }

    /// The running time, for the menu.
    public func summary() async throws -> Summary {
        let readings = try await container.listStopwatches.execute().get()
        return Summary(readings)
    }

    /// The stopwatches in use, or else the last week's totals, for the home screen.
    public func card() async throws -> Card {
        let readings = try await container.listStopwatches.execute().get()
        let inUse = readings.filter { $0.status != .initial }
        guard inUse.isEmpty else { return Card(inUse: inUse) }

        let week = ReportPeriod.week.range(today: container.time.today)
        return Card(recent: try await container.reportTime.execute(week).get())
    }

    /// A notice for an alarm that was missed, and then one for each alarm as it comes.
    public func alerts() -> AsyncStream<Notice> {
        .producing { emit in
            for case .missed(let reading) in await container.armAlarms.execute() {
                emit(Notice(AlarmWarning.missed(reading).message))
            }
            for await result in container.watchCountdowns.execute() {
                emit(Notice(result, success: \.alarmMessage))
            }
        }
    }
}
