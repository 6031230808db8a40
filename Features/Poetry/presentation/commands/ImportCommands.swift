import CoreDomain
import CorePresentation

/// The two ways to bring poems in, each as a command and as a job for a screen.
struct ImportCommands: Sendable {
    let importPoems: ImportPoemsUseCase
    let syncLibrary: SyncLibraryUseCase

    var all: [Command] { [importCommand, syncCommand] }

    var syncJob: Job {
        Job("Sync with PoetryDB") { progress in try await runSync(progress: progress) }
    }

    func importJob(for request: ImportRequest) -> Job {
        Job("Import") { progress in try await runImport(request, progress: progress) }
    }

    private var importCommand: Command {
        Command(
            "import",
            "Add poems from JSON, text, Markdown, Project Gutenberg or fortune files.",
            examples: ["import poems.json", "import song.txt --title Song --author 'John Clare'"],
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
            return try await runImport(request, progress: console.progress)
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
