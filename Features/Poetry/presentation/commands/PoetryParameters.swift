import CorePresentation

/// The parameters that name the user's own poets, books and poems, which a shell can complete.
struct PoetryParameters: Sendable {
    private static let poemHelp = "A poem's title, its id, or four or more characters of its id."

    let listPoets: ListPoetsUseCase
    let listBooks: ListBooksUseCase
    let listPoems: ListPoemsUseCase

    var poem: Argument<String> { Argument("POEM", Self.poemHelp, titles) }

    var poems: Argument<[String]> { Argument(each: "POEM", Self.poemHelp, titles) }

    var author: Option<String?> {
        Option("author", "NAME", "Only this poet. Part of the name will do.", poets)
    }

    var book: Option<String?> {
        Option("book", "TITLE", "Only this book. Part of the title will do.", books)
    }

    var titles: Format<String> {
        Format.text.completing {
            let listings = try await listPoems.execute(.wholeLibrary).get()
            return Set(listings.map(\.title)).sorted()
        }
    }

    var poets: Format<String> {
        Format.text.completing { try await listPoets.execute().get().map(\.name) }
    }

    private var books: Format<String> {
        Format.text.completing { try await listBooks.execute().get().map(\.book.title) }
    }
}

extension Option<Int?> {
    static var maxLines: Self {
        Option("max-lines", "N", "At most this many lines, stanza breaks included.", .number())
    }
}

extension Option<ExportFormat?> {
    static var format: Self {
        Option(
            "format",
            "FORMAT",
            "By default, what the file's name suggests, or text.",
            Format<ExportFormat>.choice
        )
    }
}

extension Flag {
    static var favorites: Self { Flag("favorites", "Only the favourites.") }
}
