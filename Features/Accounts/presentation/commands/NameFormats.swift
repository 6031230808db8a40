import CorePresentation

/// Formats for the names of the user's own things, which a shell can complete.
///
///     Argument("ACCOUNT", "The account's name.", names.account)
struct NameFormats {
    let listAccounts: ListAccountsUseCase
    let listCategories: ListCategoriesUseCase
    let listTags: ListTagsUseCase

    var account: Format<String> {
        .text.completing { try await listAccounts.execute().get().map(\.name) }
    }

    var category: Format<String> {
        .text.completing { try await listCategories.execute().get() }
    }

    var tag: Format<String> {
        .text.completing { try await listTags.execute().get().map(\.name) }
    }

    /// One tag, or several with commas between.
    var tags: Format<[String]> {
        let list = Format<[String]>.parsed { text in
            let names = Tag.names(in: text)
            guard !names.isEmpty else { throw AccountsError.tag(.invalidName(text)) }
            return names
        }
        return list.completing { try await listTags.execute().get().map(\.name) }
    }
}
