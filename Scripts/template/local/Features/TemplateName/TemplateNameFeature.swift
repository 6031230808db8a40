import CoreDatabase
import CoreFeature
import CorePresentation

/// A list of short entries.
public struct TemplateNameFeature: Feature {
    /// As the menu shows it.
    public static let name = "Template Name"
    /// For the menu and for help.
    public static let purpose = "Keep a list of short entries."
    /// The schema of its database.
    public static let migrations = TemplateNameMigrations.all
    #if REMOTE
        /// What it reads from the environment.
        public static let variables = [
            TemplateNameContainer.addressVariable: "The base address of the feed's server."
        ]
    #endif

    private let container: TemplateNameContainer

    /// Opens nothing yet.
    public init(platform: Platform) { container = TemplateNameContainer(platform: platform) }

    /// What follows `satchel template-name`.
    public var commands: [Command] { container.commands }

    /// The list.
    public func firstScreen(navigator: Navigator) -> Screen {
        TemplateNameFlow(container: container, navigator: navigator).firstScreen()
    }

    /// The number of entries.
    public func summary() async throws -> Summary {
        Summary(
            try await container.listEntries.execute().get().count.counting(
                "entry",
                plural: "entries"
            )
        )
    }
}
