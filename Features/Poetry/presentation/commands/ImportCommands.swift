import CoreDomain
import CorePresentation

/// The two ways to bring poems in, each as a command and as a job for a screen.
struct ImportCommands: Sendable {
    let parameters: PoetryParameters
    let previewImport: PreviewImportUseCase
    let importPoems: ImportPoemsUseCase
    let syncLibrary: SyncLibraryUseCase

    var all: [Command] { [importCommand, syncCommand] }

    var syncJob: Job {
        Job("Sync with PoetryDB") { progress in try await runSync(progress: progress) }
    }

    func importJob(for request: ImportRequest, found: PoemBatch) -> Job {
        Job("Import") { progress in
            let result = await importPoems.execute(request, found: found) {
                progress(WorkProgress($0))
            }
            return Report(imported: try result.get())
        }
    }

    private var importCommand: Command {
        Command(
            "import",
            "Add poems from books, or from text, Markdown, CSV, JSON or fortune files.",
            examples: ["import poems.json", "import song.txt --title Song --author 'John Clare'"],
            Argument(each: "FILE", "Files or folders, or - for standard input.", .path),
            Option("title", "TITLE", "The title, for a file of one poem.", .text),
            Option(
                "author",
                "NAME",
                "The poet of text files, and of records that name none.",
                parameters.poets
            ),
            Flag("dry-run", "List the poems that were found, and add nothing."),
            Option(
                "split",
                "RULE",
                "Which headings of a book start a poem. By default, auto.",
                Format<SplitRule>.choice,
                default: .auto
            ),
            Option("skip", "N,M-P", "Leave out these poems of the dry run.", .numbers, default: []),
            Option(
                "join",
                "N,M-P",
                "Join each of these to the poem before it.",
                .numbers,
                default: []
            ),
            ConsoleAccess()
        ) { paths, title, author, isDryRun, split, skipped, joined, console in
            let request = ImportRequest(
                paths: paths,
                title: title,
                author: author,
                split: split,
                corrections: SplitCorrections(skipped: skipped, joined: joined)
            )
            guard isDryRun else { return try await runImport(request, progress: console.progress) }

            let preview = try await previewImport.execute(request).get()
            return Report(preview: preview, corrections: request.corrections)
        }
    }

    private var syncCommand: Command {
        Command(
            "sync",
            "Download PoetryDB's library of about 3,000 poems.",
            ConsoleAccess()
        ) { console in
            try await runSync(progress: console.progress)
        }
    }

    private func runImport(
        _ request: ImportRequest,
        progress: @escaping WorkProgress.Handler
    ) async throws -> Report {
        let result = await importPoems.execute(request) { progress(WorkProgress($0)) }
        return Report(imported: try result.get())
    }

    private func runSync(progress: @escaping WorkProgress.Handler) async throws -> Report {
        let result = await syncLibrary.execute { progress(WorkProgress($0)) }
        return Report(synced: try result.get())
    }
}
