import CoreDomain
import CorePresentation

struct ReadingCommands {
    let verses: any RequestVerses
    let today: ReadTodaysPoemUseCase
    let find: FindPoemUseCase
    let search: SearchPoemsUseCase
    let list: ListPoemsUseCase
    let listPoets: ListPoetsUseCase

    var all: [Command] {
        [
            Command(
                "random",
                "Show a poem, drawn fairly across poets.",
                examples: ["random", "random --max-lines 8"],
                Option.author,
                Option(
                    "max-lines",
                    "N",
                    "At most this many lines, stanza breaks included.",
                    .number()
                )
            ) { author, maxLines in
                Report(try await verses.randomPoem(by: author, maxLines: maxLines).get())
            },
            Command("today", "Show today's poem.") { Report(try await today.execute().get()) },
            Command("show", "Show a poem.", examples: ["show x65z"], Argument.id) { id in
                Report(try await find.execute(id).get())
            },
            Command(
                "search",
                "Find poems by title, poet or line.",
                examples: ["search heron", "search '\"the evening sun\"'"],
                Argument(
                    each: "WORDS",
                    "Words that must all be there. Put double quotes around a phrase.",
                    .text
                ),
                Option.author,
                Option.limit
            ) { words, author, limit in
                let found = await search.execute(
                    words.joined(separator: " "),
                    in: Scope(poet: author),
                    PageRequest(size: limit)
                )
                return Report(found: try found.get().items)
            },
            Command("list", "List the poems.", examples: ["list --author satchel"], Option.author) {
                author in
                Report(
                    try await list.execute(Scope(poet: author)).get(),
                    empty: PoetryError.emptyLibrary.message
                )
            },
            Command("favorites", "List the favourites.") {
                let favorites = try await list.execute(Scope(favoritesOnly: true)).get()
                return Report(
                    favorites,
                    empty: "There are no favourites yet. `satchel poetry favorite ID` adds one."
                )
            },
            Command("authors", "List the poets.") { Report(try await listPoets.execute().get()) },
        ]
    }
}

extension Option<String?> {
    static var author: Self {
        Option("author", "NAME", "Only this poet. Part of the name will do.", .text)
    }
}

extension Argument<String> {
    static var id: Self {
        Argument("ID", "A poem's id, or its first four or more characters.", .text)
    }
}
