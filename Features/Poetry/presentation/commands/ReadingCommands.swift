import CoreDomain
import CorePresentation

/// The commands that show, find and list poems.
struct ReadingCommands {
    let verses: any RequestVerses
    let chooseTodaysPoem: ChooseTodaysPoemUseCase
    let findPoem: FindPoemUseCase
    let searchPoems: SearchPoemsUseCase
    let listPoems: ListPoemsUseCase
    let listPoets: ListPoetsUseCase

    var all: [Command] { [random, today, show, search, list, favorites, authors] }

    private var random: Command {
        Command(
            "random",
            "Show a poem, drawn fairly across poets.",
            examples: ["random", "random --max-lines 8"],
            Option.author,
            Option("max-lines", "N", "At most this many lines, stanza breaks included.", .number())
        ) { author, maxLines in
            let filter = PoemFilter(poet: author, maxLines: maxLines)
            return Report(poem: try await verses.randomPoem(matching: filter).get())
        }
    }

    private var today: Command {
        Command("today", "Show today's poem.") {
            Report(poem: try await chooseTodaysPoem.execute().get())
        }
    }

    private var show: Command {
        Command("show", "Show a poem.", examples: ["show x65z"], Argument.id) { id in
            Report(poem: try await findPoem.execute(id).get())
        }
    }

    private var search: Command {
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
            let query = SearchQuery(words.joined(separator: " "))
            let scope = PoemScope(poet: author)
            let results = await searchPoems.execute(
                query,
                in: scope,
                page: PageRequest(size: limit)
            )
            return Report(results: try results.get(), of: query)
        }
    }

    private var list: Command {
        Command(
            "list",
            "List the poems.",
            examples: ["list --author satchel"],
            Option.author
        ) { author in
            let listings = try await listPoems.execute(PoemScope(poet: author)).get()
            return Report(listings: listings, empty: PoetryError.emptyLibrary.message)
        }
    }

    private var favorites: Command {
        Command("favorites", "List the favourites.") {
            Report(
                listings: try await listPoems.execute(.favorites).get(),
                empty: "There are no favourites yet. `satchel poetry favorite ID` adds one."
            )
        }
    }

    private var authors: Command {
        Command("authors", "List the poets.") {
            Report(poets: try await listPoets.execute().get())
        }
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
