import CoreDatabase
import CoreFeature
import CorePresentation

/// Personal books: accounts, transactions, budgets and bank statements.
public struct AccountsFeature: Feature {
    /// As the menu shows it.
    public static let name = "Accounts"
    /// For the menu and for help.
    public static let purpose = "Keep your books, by hand or from bank statements."
    /// The schema of its database.
    public static let migrations = AccountsMigrations.all

    private let container: AccountsContainer

    /// Opens nothing yet.
    public init(platform: Platform) { container = AccountsContainer(platform: platform) }

    /// What follows `satchel accounts`.
    public var commands: [Command] { container.commands }

    /// The list of accounts.
    public func firstScreen(navigator: Navigator) -> Screen {
        AccountsFlow(container: container, navigator: navigator).firstScreen()
    }

    /// What the accounts hold.
    public func summary() async throws -> Summary {
        Summary(try await container.listAccounts.execute().get())
    }
}
