import CorePresentation

/// The commands for the user's named lists.
struct ListCommands {
    let findMovie: MovieFinder
    let fetchLists: FetchListsUseCase
    let createList: CreateListUseCase
    let renameList: RenameListUseCase
    let deleteLists: DeleteListsUseCase
    let arrangeList: ArrangeListUseCase
    let exportList: ExportListUseCase

    var all: [Command] { [show, create, add, remove, move, rename, delete, export] }

    private var nameFormat: Format<String> {
        .text.completing { try await fetchLists.execute().get().map(\.name) }
    }

    private var listName: Argument<String> {
        Argument("NAME", "The list's name.", nameFormat)
    }

    private var show: Command {
        Command(
            "list show",
            "Show a list's films in order, or else all your lists.",
            examples: ["list show", "list show Noir"],
            Argument(optional: "NAME", "The list's name.", nameFormat)
        ) { name in
            guard let name else { return Report(try await fetchLists.execute().get()) }
            let contents = try await fetchLists.execute(name).get()
            return Report(films: contents.histories, empty: "The list is empty. Use `list add`.")
        }
    }

    private var create: Command {
        Command(
            "list create",
            "Start a named list.",
            examples: ["list create Noir"],
            Argument("NAME", "What to call it.", .text)
        ) { name in
            let list = try await createList.execute(name).get()
            return Report(MoviesAction.createdList(list.name).notice, json: list.json)
        }
    }

    private var add: Command {
        Command(
            "list add",
            "Put films at the end of a list.",
            examples: ["list add Noir 'double indemnity' 42"],
            listName,
            findMovie.arguments
        ) { name, films in
            let movies = try await findMovie(films)
            let list = try await arrangeList.add(movies, to: name).get()
            return Report(MoviesAction.addedToList(movies, list: list.name).notice, json: list.json)
        }
    }

    private var remove: Command {
        Command(
            "list remove",
            "Take films off a list.",
            examples: ["list remove Noir 42"],
            listName,
            findMovie.arguments
        ) { name, films in
            let movies = try await findMovie(films)
            let list = try await arrangeList.remove(movies, from: name).get()
            let action = MoviesAction.removedFromList(movies, list: list.name)
            return Report(action.notice, json: list.json)
        }
    }

    private var move: Command {
        Command(
            "list move",
            "Give a film another place on a list.",
            examples: ["list move Noir 42 1"],
            listName,
            findMovie.argument,
            Argument("PLACE", "Its new place, counted from 1.", .number())
        ) { name, film, position in
            let movie = try await findMovie(film)
            let list = try await arrangeList.move(movie, to: position, in: name).get()
            let place = min(position, list.entries.count)
            return Report("\(movie.name) is number \(place) on \(list.name).", json: list.json)
        }
    }

    private var rename: Command {
        Command(
            "list rename",
            "Give a list another name.",
            examples: ["list rename Noir 'Noir nights'"],
            listName,
            Argument("NEW", "What to call it.", .text)
        ) { name, newName in
            let list = try await renameList.execute(name, to: newName).get()
            return Report(MoviesAction.renamedList(name, to: list.name).notice, json: list.json)
        }
    }

    private var delete: Command {
        Command(
            "list delete",
            "Delete lists. Their films keep their viewings and ratings.",
            examples: ["list delete Noir"],
            Argument(each: "NAME", "A list's name.", nameFormat)
        ) { names in
            let deleted = try await deleteLists.execute(names).get()
            return Report(MoviesAction.deletedLists(deleted).notice, json: ["deleted": deleted])
        }
    }

    private var export: Command {
        Command(
            "list export",
            "Write a list as CSV, for Letterboxd's importer or for `import`.",
            examples: ["list export Noir --output noir.csv"],
            listName,
            Option.output
        ) { name, path in
            Report(try await exportList.execute(name, to: path).get(), to: path)
        }
    }
}
