import CorePresentation

/// Builds what lists, gives and changes tags.
extension AccountsContainer {
    var tagCommands: [Command] {
        TagCommands(listTags: listTags, renameTag: renameTag, removeTags: removeTags, names: names)
            .all
    }

    var tagsReducer: TagsReducer {
        TagsReducer(listTags: listTags, removeTags: removeTags, pane: transactionsPane)
    }

    var listTags: ListTagsUseCase { ListTagsUseCase(books: books) }

    func tagRowsForm(for transactions: [Transaction]) -> TagRowsForm {
        TagRowsForm(
            transactions: transactions,
            editTransaction: editTransaction,
            knownTags: loadTags()
        )
    }

    func renameTagForm(for tag: String) -> RenameTagForm {
        RenameTagForm(tag: tag, renameTag: renameTag, knownTags: loadTags())
    }

    func loadTags() -> TagSuggestions {
        TagSuggestions(listTags)
    }

    private var renameTag: RenameTagUseCase { RenameTagUseCase(books: books) }

    private var removeTags: RemoveTagsUseCase { RemoveTagsUseCase(books: books) }
}
