import CorePresentation

struct FillingCommands {
    let importPoems: ImportPoemsUseCase
    let sync: SyncLibraryUseCase

    var all: [Command] {
        [
            Command(
                "import",
                "Add poems from JSON, text, Markdown, Project Gutenberg or fortune files.",
                examples: [
                    "import poems.json", "import song.txt --title Song --author 'John Clare'",
                ],
                Argument(each: "FILE", "Files or folders, or - for standard input.", .path),
                Option("title", "TITLE", "The title, for a file of one poem.", .text),
                Option(
                    "author",
                    "NAME",
                    "The poet of text files, and of JSON records that name none.",
                    .text
                ),
                ConsoleAccess()
            ) { paths, title, author, console in
                let request = ImportRequest(paths: paths, title: title, author: author)
                return Report(
                    try await importPoems.execute(request, progress: console.progress).get()
                )
            },
            Command("sync", "Download PoetryDB's library of about 3,000 poems.", ConsoleAccess()) {
                console in
                Report(synced: try await sync.execute(progress: console.progress).get())
            },
        ]
    }
}

/// The same two, as screens.
extension Job {
    init(_ importPoems: ImportPoemsUseCase, _ request: ImportRequest) {
        self.init("Import") { Report(try await importPoems.execute(request, progress: $0).get()) }
    }

    init(_ sync: SyncLibraryUseCase) {
        self.init("Sync with PoetryDB") {
            Report(synced: try await sync.execute(progress: $0).get())
        }
    }
}
