import CoreFeature
import CorePresentation

/// Plugs the adapters into the ports. This is the only file that names both a data type and a use case.
struct PoetryContainer: Sendable {
    static let addressVariable = "SATCHEL_POETRYDB_URL"

    private let platform: Platform
    private let library: any PoemLibrary

    init(platform: Platform) {
        self.platform = platform
        library = SQLitePoemLibrary(database: platform.database, firstPoems: BuiltInPoems())
    }

    var commands: [Command] {
        ReadingCommands(
            verses: verses,
            today: today,
            find: find,
            search: search,
            list: list,
            listPoets: listPoets
        ).all
            + LibraryCommands(setFavorite: setFavorite, remove: remove, export: export).all
            + FillingCommands(importPoems: importPoems, sync: sync).all
    }

    var readerReducer: ReaderReducer {
        ReaderReducer(
            verses: verses,
            today: today,
            find: find,
            listPoets: listPoets,
            setFavorite: setFavorite,
            remove: remove
        )
    }

    var poemsReducer: PoemsReducer {
        PoemsReducer(list: list, search: search, setFavorite: setFavorite, remove: remove)
    }
    var poetsReducer: PoetsReducer { PoetsReducer(list: listPoets) }
    var wishForm: WishForm { WishForm(verses: verses, listPoets: listPoets) }
    var syncJob: Job { Job(sync) }
    var listPoets: ListPoetsUseCase { ListPoetsUseCase(library: library) }

    func importJob(_ request: ImportRequest) -> Job { Job(importPoems, request) }
    func exportForm(for selection: Selection) -> ExportForm {
        ExportForm(selection: selection, export: export)
    }

    private var verses: any RequestVerses { PoetryReader(poems: library) }
    private var today: ReadTodaysPoemUseCase {
        ReadTodaysPoemUseCase(library: library, time: platform.time)
    }
    private var find: FindPoemUseCase { FindPoemUseCase(library: library) }
    private var list: ListPoemsUseCase { ListPoemsUseCase(library: library) }
    private var search: SearchPoemsUseCase { SearchPoemsUseCase(library: library) }
    private var setFavorite: SetFavoriteUseCase { SetFavoriteUseCase(find: find, library: library) }
    private var remove: RemovePoemUseCase { RemovePoemUseCase(find: find, library: library) }
    private var importPoems: ImportPoemsUseCase {
        ImportPoemsUseCase(source: { FilePoems(request: $0) }, library: library)
    }

    private var export: ExportPoemsUseCase {
        ExportPoemsUseCase(list: list, search: search, find: find, recipient: FilePoemWriter())
    }

    private var sync: SyncLibraryUseCase {
        let address = platform.environment[Self.addressVariable] ?? PoetryDBPoems.address
        return SyncLibraryUseCase(
            remote: PoetryDBPoems(address: address, transport: platform.http, time: platform.time),
            library: library,
            journal: SQLiteSyncJournal(database: platform.database),
            time: platform.time
        )
    }
}
