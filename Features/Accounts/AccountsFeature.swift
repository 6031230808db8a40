import CoreDatabase
import CoreFeature
import CorePresentation

/// Personal books: accounts, transactions, budgets and bank statements.
public struct AccountsFeature: Feature {
    /// The name that the menu shows.
    public static let name = "Accounts"
    /// The line that describes the feature in the menu and in help.
    public static let purpose = "Keep your books, by hand or from bank statements."
    /// The schema of its database.
    public static let migrations = AccountsMigrations.all

    private let container: AccountsContainer

    /// Builds the feature. Its database opens on first use.
    public init(platform: Platform) {
        container = AccountsContainer(platform: platform)
    }

    /// The feature's commands.
    public var commands: [Command] { container.commands }

    /// The feature opens on the list of accounts.
    public func firstScreen(navigator: Navigator) -> Screen {
        AccountsFlow(container: container, navigator: navigator).firstScreen()
    }

    /// Tells the menu what the accounts hold.
    public func summary() async throws -> Summary {
        Summary(try await container.listAccounts.execute().get())
    }
}
