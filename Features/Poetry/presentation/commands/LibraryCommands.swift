import CorePresentation

struct LibraryCommands {
    let setFavorite: SetFavoriteUseCase
    let remove: RemovePoemUseCase
    let export: ExportPoemsUseCase

    var all: [Command] {
        [
            Command(
                "favorite",
                "Add a poem to the favourites.",
                examples: ["favorite x65z"],
                Argument.id
            ) { id in
                let poem = try await setFavorite.execute(id, to: true).get()
                return Report(poem.favoriteNotice, json: poem.json)
            },
            Command(
                "unfavorite",
                "Take a poem off the favourites.",
                examples: ["unfavorite x65z"],
                Argument.id
            ) { id in
                let poem = try await setFavorite.execute(id, to: false).get()
                return Report(poem.favoriteNotice, json: poem.json)
            },
            Command(
                "remove",
                "Remove a poem from the library.",
                examples: ["remove x65z"],
                Argument.id
            ) { id in
                let poem = try await remove.execute(id).get()
                return Report(poem.removalNotice, json: poem.json)
            },
            Command(
                "export",
                "Write poems in a form that import reads back.",
                examples: [
                    "export --output poems.json", "export --search heron --format markdown",
                ],
                Argument(
                    each: "ID",
                    "The poems to write. Without any, the options select.",
                    .text,
                    isRequired: false
                ),
                Option.author,
                Option("search", "WORDS", "Only poems with these words.", .text),
                Flag("favorites", "Only the favourites."),
                Option(
                    "format",
                    "FORMAT",
                    "By default, what the file's name suggests, or text.",
                    Format<ExportFormat>.choice
                ),
                Option.output
            ) { ids, author, words, favoritesOnly, format, path in
                let selection = Selection(
                    ids: ids,
                    words: words ?? "",
                    scope: Scope(poet: author, favoritesOnly: favoritesOnly)
                )
                guard ids.isEmpty || selection == Selection(ids: ids) else {
                    throw UsageError(
                        "Ids cannot be mixed with --author, --search or --favorites. Give one or the other."
                    )
                }
                let result = try await export.execute(selection, as: format, to: path).get()
                guard let path else { return Report(result.document, json: result.poems.json) }
                return Report(
                    result.notice(path: path),
                    json: ["output": path, "exported": result.poems.count]
                )
            },
        ]
    }
}
