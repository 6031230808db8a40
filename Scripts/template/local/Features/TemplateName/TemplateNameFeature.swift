import CoreDatabase
import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI

/// A list of template items, each with a note. This type is all that the app knows of the feature.
public struct TemplateNameFeature: Feature {
    /// The name that the menu shows.
    public static let name = "Template Name"
    /// The sentence that the menu and help show beside the name.
    public static let purpose = "Keep a list of template items."
    /// The schema of its database.
    public static let migrations = TemplateNameMigrations.all
    // #if REMOTE
    /// What it reads from the environment.
    public static let variables = [
        FeedCommands.addressVariable: "The base address of the feed's server."
    ]
    // #endif

    private let container: TemplateNameContainer

    /// Creates the feature. Its database opens on first use.
    public init(platform: Platform) {
        container = TemplateNameContainer(platform: platform)
    }

    /// The commands that follow the feature's name.
    public var commands: [Command] { container.commands }

    /// With this, Core adds undo and redo to every screen, and as commands.
    public var undoHistory: (any Undoing)? { container.undoHistory }

    /// The list of template items.
    public func firstScreen(navigator: Navigator) -> Screen {
        TemplateNameFlow(container: container, navigator: navigator).firstScreen()
    }

    /// The number of template items, for the menu.
    public func summary() async throws -> Summary {
        let stored = try await container.listTemplateItems.execute().get()
        return Summary(stored.countText)
    }

    /// The newest template items, for the home screen.
    public func card() async throws -> Card {
        let stored = try await container.listTemplateItems.execute().get()
        return Card(newestOf: stored)
    }

    /// The screens that the palette can open.
    public var destinations: [Destination] {
        [
            Destination("Add a template item", key: "a") { navigator in
                navigator.push(Screen(container.addForm))
            },
            // #if REMOTE
            Destination("Feed", key: "f") { navigator in
                navigator.push(Screen(container.feedCommands.job))
            },
            // #endif
        ]
    }

    /// The template items that the palette finds for what the user has typed.
    public func search(_ text: String, limit: Int) async throws -> [Destination] {
        let matches = try await container.searchTemplateItems.execute(text).get()

        return matches.prefix(limit).map { match in
            Destination(match.text, detail: match.added.description) { navigator in
                let flow = TemplateNameFlow(container: container, navigator: navigator)
                navigator.push(flow.detailScreen(for: match.id))
            }
        }
    }
}
