import CoreDomain
import CorePresentation

struct FileCommands {
    let importCatalog: ImportCatalogUseCase
    let importDiary: ImportDiaryUseCase
    let export: ExportDiaryUseCase

    var all: [Command] {
        [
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
                Report(
                    try await importCatalog.execute(
                        path,
                        ratings: ratings,
                        progress: console.progress
                    ).get()
                )
            },
            Command(
                "import",
                "Add viewings, ratings and a watchlist from Letterboxd, IMDb or Satchel.",
                examples: ["import letterboxd-export", "import list.csv --as watchlist"],
                Argument(
                    "FILE-OR-FOLDER",
                    "An unpacked Letterboxd export, one CSV, or Satchel's JSON.",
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
            ) { path, list, order in
                Report(
                    try await importDiary.execute(
                        DiaryImport(path: path, list: list, dateOrder: order)
                    ).get()
                )
            },
            Command(
                "export",
                "Write the diary for Letterboxd's importer, or everything as JSON.",
                examples: [
                    "export --output watched.csv", "export --format watchlist",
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
                let written = try await export.execute(as: format, to: path).get()
                if path != nil {
                    return Report(written.notice, json: ["output": path, "files": written.files])
                }
                return Report(
                    written.text,
                    json: written.diary.map(\.details).json,
                    warnings: written.isTooLarge
                        ? ["Letterboxd takes 1 MB a file. Use --output to get it in parts."] : []
                )
            },
        ]
    }
}
