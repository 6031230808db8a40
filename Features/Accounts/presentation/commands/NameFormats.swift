import CorePresentation

/// Formats for the names of the user's own things, which a shell can complete.
///
///     Argument("ACCOUNT", "The account's name.", names.account)
struct NameFormats {
    let listAccounts: ListAccountsUseCase
    let listCategories: ListCategoriesUseCase

    var account: Format<String> {
        .text.completing { try await listAccounts.execute().get().map(\.name) }
    }

    var category: Format<String> {
        .text.completing { try await listCategories.execute().get() }
    }
}
