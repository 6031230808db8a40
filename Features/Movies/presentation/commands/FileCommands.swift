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
            "Add viewings, ratings and lists from Letterboxd, IMDb, Trakt and other sites.",
            examples: ["import letterboxd-export.zip", "import list.csv --as watchlist"],
            Argument(
                "FILE-OR-FOLDER",
                "A Letterboxd export, one CSV, Trakt's JSON, or \(AppName.title)'s JSON.",
                .path
            ),
            Option(
                "as",
                "watchlist|watched|diary|list",
                "What a plain list of films is.",
                Format<DiaryImport.List>.choice
            ),
            Option(
                "date-order",
                "dmy|mdy|ymd",
                "How to read dates such as 01/02/2026.",
                Format<DateOrder>.choice
            ),
            Option(
                "rating-scale",
                "5|10|20|100",
                "What the file's ratings are out of.",
                Format<RatingScale>.choice
            )
        ) { path, list, dateOrder, scale in
            let request = DiaryImport(
                path: path,
                list: list,
                dateOrder: dateOrder,
                ratingScale: scale
            )
            return try Report(answered: await importDiary.execute(request).get())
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
            Report(try await exportDiary.execute(as: format, to: path).get(), to: path)
        }
    }
}

extension Report {
    /// Throws the import's question, if it still has one.
    init(answered outcome: ImportOutcome<ImportSummary>) throws {
        switch outcome {
        case .finished(let summary):
            self.init(summary)
        case .needsAnswer(let question):
            throw CommandQuestion(question)
        }
    }

    /// Without a path, the text is the export itself.
    init(_ export: Export, to path: String?) {
        guard path == nil else {
            self.init(export.notice, json: ["output": path, "files": export.files])
            return
        }
        let sizeWarning = "Letterboxd takes 1 MB a file. Use --output to get it in parts."
        self.init(
            export.text,
            json: export.diary.map(\.detailedJSON).json,
            warnings: export.isTooLarge ? [sizeWarning] : []
        )
    }
}
