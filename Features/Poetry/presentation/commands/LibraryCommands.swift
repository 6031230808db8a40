import CorePresentation

/// The commands that mark, remove and export poems.
struct LibraryCommands {
    let setFavorite: SetFavoriteUseCase
    let removePoem: RemovePoemUseCase
    let exportPoems: ExportPoemsUseCase

    var all: [Command] { [favorite, unfavorite, remove, export] }

    private var favorite: Command {
        Command(
            "favorite",
            "Add a poem to the favourites.",
            examples: ["favorite x65z"],
            Argument.id
        ) { id in
            let poem = try await setFavorite.execute(id, to: true).get()
            return Report(poem.favoriteNotice, json: poem.json)
        }
    }

    private var unfavorite: Command {
        Command(
            "unfavorite",
            "Take a poem off the favourites.",
            examples: ["unfavorite x65z"],
            Argument.id
        ) { id in
            let poem = try await setFavorite.execute(id, to: false).get()
            return Report(poem.favoriteNotice, json: poem.json)
        }
    }

    private var remove: Command {
        Command("remove", "Remove a poem from the library.", examples: ["remove x65z"], Argument.id)
        { id in
            let poem = try await removePoem.execute(id).get()
            return Report(poem.removalNotice, json: poem.json)
        }
    }

    private var export: Command {
        Command(
            "export",
            "Write poems in a form that import reads back.",
            examples: ["export --output poems.json", "export --search heron --format markdown"],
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
            let scope = PoemScope(poet: author, favoritesOnly: favoritesOnly)
            let selection = ExportSelection(ids: ids, words: words ?? "", scope: scope)
            return try await runExport(of: selection, as: format, to: path)
        }
    }

    private func runExport(
        of selection: ExportSelection,
        as format: ExportFormat?,
        to path: String?
    ) async throws -> Report {
        let hasOptions = !selection.words.isEmpty || selection.scope != .wholeLibrary
        if hasOptions, !selection.ids.isEmpty {
            throw UsageError(
                "Ids cannot be mixed with --author, --search or --favorites. Give one or the other."
            )
        }

        let output = try await exportPoems.execute(selection, as: format, to: path).get()
        let warnings = SearchQuery(selection.words).warnings()
        guard let path else {
            return Report(output.document, json: output.poems.json, warnings: warnings)
        }
        return Report(
            output.notice(path: path),
            json: ["output": path, "exported": output.poems.count],
            warnings: warnings
        )
    }
}
