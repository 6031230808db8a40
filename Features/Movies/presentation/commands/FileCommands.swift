import CoreDomain
import CorePresentation

/// The commands that import and export files.
struct FileCommands {
    let importCatalog: ImportCatalogUseCase
    let importDiary: ImportDiaryUseCase
    let exportDiary: ExportDiaryUseCase

    var all: [Command] { [catalogImport, diaryImport, export] }

    private var catalogImport: Command {
        Command(
            "catalog import",
            "Add films to the local catalogue.",
            examples: [
                "catalog import films.json",
                "catalog import title.basics.tsv.gz --ratings title.ratings.tsv.gz",
            ],
            Argument(
                "FILE",
                "A JSON array of films, or IMDb's title.basics.tsv, plain or gzipped.",
                .path
            ),
            Option(
                "ratings",
                "FILE",
                "IMDb's title.ratings.tsv, to put popular films first.",
                .path
            ),
            ConsoleAccess()
        ) { path, ratings, console in
            let result = await importCatalog.execute(path, ratings: ratings) { progress in
                console.progress(WorkProgress(progress))
            }
            return Report(try result.get())
        }
    }

    private var diaryImport: Command {
        Command(
            "import",
            "Add viewings, ratings and a watchlist from Letterboxd, IMDb or \(AppName.title).",
            examples: ["import letterboxd-export", "import list.csv --as watchlist"],
            Argument(
                "FILE-OR-FOLDER",
                "An unpacked Letterboxd export, one CSV, or \(AppName.title)'s JSON.",
                .path
            ),
            Option(
                "as",
                "watchlist|watched",
                "What a plain list of films is.",
                Format<DiaryImport.List>.choice
            ),
            Option(
                "date-order",
                "dmy|mdy|ymd",
                "How to read dates such as 01/02/2026.",
                Format<DateOrder>.choice
            )
        ) { path, list, dateOrder in
            let request = DiaryImport(path: path, list: list, dateOrder: dateOrder)
            switch try await importDiary.execute(request).get() {
            case .finished(let summary):
                return Report(summary)
            case .needsAnswer(let question):
                throw MissingOption(question: question)
            }
        }
    }

    private var export: Command {
        Command(
            "export",
            "Write the diary for Letterboxd's importer, or everything as JSON.",
            examples: [
                "export --output watched.csv",
                "export --format watchlist",
                "export --format json",
            ],
            Option(
                "format",
                "csv|watchlist|json",
                "What you watched, the watchlist, or everything. The default is csv.",
                .choice,
                default: ExportFormat.csv
            ),
            Option.output
        ) { format, path in
            let export = try await exportDiary.execute(as: format, to: path).get()
            if path != nil {
                return Report(export.notice, json: ["output": path, "files": export.files])
            }
            let sizeWarning = "Letterboxd takes 1 MB a file. Use --output to get it in parts."
            return Report(
                export.text,
                json: export.diary.map(\.detailedJSON).json,
                warnings: export.isTooLarge ? [sizeWarning] : []
            )
        }
    }
}

/// Ends a command that has a question, and names the option that answers it.
private struct MissingOption: Explained {
    let question: ImportQuestion

    var message: String {
        switch question {
        case .whichList(let file):
            """
            \(file) could be a watchlist or a list of watched films. \
            Say which with --as watchlist or --as watched.
            """
        case .whichDateOrder(let file, let example):
            """
            The dates in \(file), such as \(example), do not show one order of day and month. \
            Say which with --date-order dmy, mdy or ymd.
            """
        }
    }
}
