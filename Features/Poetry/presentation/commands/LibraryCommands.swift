import CoreDomain
import CorePresentation

/// The commands that mark, correct, remove and export poems.
struct LibraryCommands {
    let parameters: PoetryParameters
    let setFavorite: SetFavoriteUseCase
    let correctPoem: CorrectPoemUseCase
    let removePoems: RemovePoemsUseCase
    let findBook: FindBookUseCase
    let exportPoems: ExportPoemsUseCase

    var all: [Command] { [favorite, unfavorite, edit, remove, export] }

    private var favorite: Command {
        Command(
            "favorite",
            "Add poems to the favourites.",
            examples: ["favorite x65z"],
            parameters.poems
        ) { ids in
            let poems = try await setFavorite.execute(ids, to: true).get()
            return Report(poems.favoriteNotice, json: poems.oneOrAllAsJSON)
        }
    }

    private var unfavorite: Command {
        Command(
            "unfavorite",
            "Take poems off the favourites.",
            examples: ["unfavorite x65z"],
            parameters.poems
        ) { ids in
            let poems = try await setFavorite.execute(ids, to: false).get()
            return Report(poems.favoriteNotice, json: poems.oneOrAllAsJSON)
        }
    }

    private var edit: Command {
        Command(
            "edit",
            "Correct a poem's title or poet.",
            examples: ["edit x65z --title 'Grey Heron'"],
            parameters.poem,
            Option("title", "TITLE", "The new title.", .text),
            Option("author", "NAME", "The new poet.", parameters.poets)
        ) { id, title, author in
            let correction = PoemCorrection(title: title, author: author)
            guard correction != PoemCorrection() else {
                throw UsageError("There is nothing to change. Give --title or --author.")
            }

            switch try await correctPoem.execute(id, correction).get() {
            case .saved(let poem), .changedElsewhere(let poem):
                return Report(poem.correctionNotice, json: poem.json)
            }
        }
    }

    private var remove: Command {
        Command(
            "remove",
            "Remove poems from the library.",
            examples: ["remove x65z"],
            parameters.poems
        ) { ids in
            let poems = try await removePoems.execute(ids).get()
            return Report(poems.removalNotice, json: poems.oneOrAllAsJSON)
        }
    }

    private var export: Command {
        Command(
            "export",
            "Write poems in a form that import reads back.",
            examples: ["export --output poems.json", "export --search heron --format markdown"],
            Argument(
                each: "POEM",
                "The poems to write. Without any, the options select.",
                parameters.titles,
                isRequired: false
            ),
            parameters.author,
            Option("search", "WORDS", "Only poems with these words.", .text),
            Flag.favorites,
            parameters.book,
            Option.format,
            Option.output
        ) { ids, author, words, favoritesOnly, bookName, format, path in
            let book = try await findBook.execute(ifGiven: bookName).get()
            let scope = PoemScope(poet: author, favoritesOnly: favoritesOnly, book: book)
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
                "Ids cannot be mixed with --author, --book, --search or --favorites. "
                    + "Give one or the other."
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
