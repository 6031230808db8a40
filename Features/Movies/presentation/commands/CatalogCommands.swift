import CoreDomain
import CorePresentation

/// The commands that fetch facts about films from IMDb and TMDB.
struct CatalogCommands {
    let syncCatalog: SyncCatalogUseCase
    let fillMovies: FillMoviesUseCase

    var all: [Command] { [sync, fill] }

    private var sync: Command {
        Command(
            "catalog sync",
            "Download IMDb's films, about 240 MB, and add them to the local catalogue.",
            examples: ["catalog sync", "catalog sync --directors"],
            Flag("directors", "Add directors too, which makes the download about 600 MB."),
            ConsoleAccess()
        ) { includesDirectors, console in
            console.tell(SyncCatalogForm.terms)
            let result = await syncCatalog.execute(includingDirectors: includesDirectors) {
                progress in
                console.progress(WorkProgress(progress))
            }
            return Report(try result.get(), credit: SyncCatalogForm.credit)
        }
    }

    private var fill: Command {
        Command(
            "fill",
            "Ask TMDB for the people, runtimes, genres and posters of your own films.",
            ConsoleAccess()
        ) { console in
            try await Report(filling: fillMovies, progress: console.progress)
        }
    }
}
