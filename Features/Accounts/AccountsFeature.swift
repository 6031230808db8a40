import CoreDatabase
import CoreDomain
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
    /// The environment variables that it reads.
    public static let variables = [
        AccountsContainer.ratesAddressVariable: "Replaces the base address of the ECB's rates."
    ]

    private let container: AccountsContainer

    /// Builds the feature. Its database opens on first use.
    public init(platform: Platform) {
        container = AccountsContainer(platform: platform)
    }

    /// The feature's commands.
    public var commands: [Command] { container.commands }

    /// Every change to the books can be undone and redone.
    public var undoHistory: (any Undoing)? { container.books.undoHistory }

    /// The screens that the palette offers.
    public var destinations: [Destination] { AccountsDestinations(container: container).screens }

    /// The feature opens on the list of accounts.
    public func firstScreen(navigator: Navigator) -> Screen {
        AccountsFlow(container: container, navigator: navigator).firstScreen()
    }

    /// Tells the menu what the accounts hold.
    public func summary() async throws -> Summary {
        Summary(try await container.listAccounts.execute().get())
    }

    /// Shows the balances, and what needs attention, on the home screen.
    public func card() async throws -> Card {
        Card(try await container.getOverview.execute().get())
    }

    /// Finds accounts and transactions for the palette.
    public func search(_ text: String, limit: Int) async throws -> [Destination] {
        let findings = try await container.searchBooks.execute(text, limit: limit).get()
        return AccountsDestinations(container: container).destinations(for: findings)
    }
}
