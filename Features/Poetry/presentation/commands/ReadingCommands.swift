import CoreDomain
import CorePresentation

/// The commands that show, find and list poems.
struct ReadingCommands {
    let parameters: PoetryParameters
    let verses: any RequestVerses
    let chooseShortPoem: ChooseShortPoemUseCase
    let findPoem: FindPoemUseCase
    let searchPoems: SearchPoemsUseCase
    let listPoems: ListPoemsUseCase
    let listPoets: ListPoetsUseCase
    let listBooks: ListBooksUseCase
    let findBook: FindBookUseCase

    var all: [Command] { [random, today, show, search, list, favorites, authors, books] }

    private var random: Command {
        Command(
            "random",
            "Show a poem, drawn fairly across poets.",
            examples: ["random", "random --max-lines 8"],
            parameters.author,
            Option.maxLines,
            Flag.favorites
        ) { author, maxLines, favoritesOnly in
            let filter = PoemFilter(poet: author, maxLines: maxLines, favoritesOnly: favoritesOnly)
            return Report(poem: try await verses.randomPoem(matching: filter).get())
        }
    }

    private var today: Command {
        Command(
            "today",
            "Show today's poem.",
            examples: ["today", "today --max-lines 8"],
            Option.maxLines
        ) { maxLines in
            Report(poem: try await chooseShortPoem.execute(maxLines: maxLines).get())
        }
    }

    private var show: Command {
        Command(
            "show",
            "Show a poem.",
            examples: ["show x65z", "show 'first frost' --numbers"],
            parameters.poem,
            Flag("numbers", "Number the lines, as keep counts them.")
        ) { id, showsNumbers in
            let poem = try await findPoem.execute(id).get()
            return showsNumbers ? Report(numbering: poem) : Report(poem: poem)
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
            parameters.author,
            parameters.book,
            Option.limit
        ) { words, author, bookName, limit in
            let query = SearchQuery(words.joined(separator: " "))
            let scope = PoemScope(
                poet: author,
                book: try await findBook.execute(ifGiven: bookName).get()
            )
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
            examples: ["list --author \(AppName.command)"],
            parameters.author,
            parameters.book
        ) { author, bookName in
            let book = try await findBook.execute(ifGiven: bookName).get()
            let listings = try await listPoems.execute(PoemScope(poet: author, book: book)).get()
            let empty =
                book == nil ? PoetryError.emptyLibrary.message : "That poet is not in the book."
            return Report(listings: listings, empty: empty)
        }
    }

    private var favorites: Command {
        Command("favorites", "List the favourites.") {
            Report(
                listings: try await listPoems.execute(.favorites).get(),
                empty:
                    "There are no favourites yet. "
                    + "`\(AppName.command) poetry favorite POEM` adds one."
            )
        }
    }

    private var authors: Command {
        Command("authors", "List the poets.") {
            Report(poets: try await listPoets.execute().get())
        }
    }

    private var books: Command {
        Command("books", "List the books that poems were imported from.") {
            Report(books: try await listBooks.execute().get())
        }
    }
}
