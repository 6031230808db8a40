import CoreDatabase
import CoreDomain
import CoreFeature

/// Plugs the adapters into the ports. No other file names both an adapter and a use case.
struct PoetryContainer: Sendable {
    static let addressVariable = AppName.variable("POETRYDB_URL")

    let platform: Platform

    // MARK: Use cases

    var foreseeTodaysPoem: ForeseeTodaysPoemUseCase {
        ForeseeTodaysPoemUseCase(history: history, seeder: seeder, time: platform.time)
    }

    var listPoets: ListPoetsUseCase {
        ListPoetsUseCase(catalog: catalog, poetFinder: poetFinder, seeder: seeder)
    }

    var verses: any RequestVerses {
        PoetryReader(source: library, favorites: favorites, poetFinder: poetFinder, seeder: seeder)
    }

    var findTodaysPoem: FindTodaysPoemUseCase {
        FindTodaysPoemUseCase(history: history, time: platform.time)
    }

    var chooseTodaysPoem: ChooseTodaysPoemUseCase {
        ChooseTodaysPoemUseCase(history: history, seeder: seeder, time: platform.time)
    }

    var findPoem: FindPoemUseCase {
        FindPoemUseCase(store: store, index: searchIndex, seeder: seeder)
    }

    var listPoems: ListPoemsUseCase {
        ListPoemsUseCase(catalog: catalog, poetFinder: poetFinder, seeder: seeder)
    }

    var searchPoems: SearchPoemsUseCase {
        SearchPoemsUseCase(index: searchIndex, poetFinder: poetFinder, seeder: seeder)
    }

    var setFavorite: SetFavoriteUseCase {
        SetFavoriteUseCase(findPoem: findPoem, store: store)
    }

    var removePoems: RemovePoemsUseCase {
        RemovePoemsUseCase(findPoem: findPoem, store: store)
    }

    var chooseShortPoem: ChooseShortPoemUseCase {
        ChooseShortPoemUseCase(
            chooseTodaysPoem: chooseTodaysPoem,
            listPoems: listPoems,
            findPoem: findPoem,
            time: platform.time
        )
    }

    var correctPoem: CorrectPoemUseCase {
        CorrectPoemUseCase(findPoem: findPoem, store: store)
    }

    var listBooks: ListBooksUseCase { ListBooksUseCase(catalog: catalog, matcher: matcher) }

    var findBook: FindBookUseCase {
        FindBookUseCase(listBooks: listBooks, matcher: matcher)
    }

    var keepPassage: KeepPassageUseCase {
        KeepPassageUseCase(findPoem: findPoem, passages: passages)
    }

    var listPassages: ListPassagesUseCase {
        ListPassagesUseCase(passages: passages, matcher: matcher)
    }

    var editNote: EditNoteUseCase { EditNoteUseCase(passages: passages) }

    var removePassages: RemovePassagesUseCase { RemovePassagesUseCase(passages: passages) }

    var exportPassages: ExportPassagesUseCase {
        ExportPassagesUseCase(recipient: FilePassageWriter())
    }

    var previewImport: PreviewImportUseCase {
        PreviewImportUseCase(files: FilePoems(), knownPoems: knownPoems, seeder: seeder)
    }

    var importPoems: ImportPoemsUseCase {
        ImportPoemsUseCase(files: FilePoems(), store: store, seeder: seeder)
    }

    var exportPoems: ExportPoemsUseCase {
        ExportPoemsUseCase(
            listPoems: listPoems,
            searchPoems: searchPoems,
            findPoem: findPoem,
            recipient: FilePoemWriter()
        )
    }

    var syncLibrary: SyncLibraryUseCase {
        SyncLibraryUseCase(
            remote: poetryDB,
            store: store,
            knownPoems: knownPoems,
            journal: SQLiteSyncJournal(database: platform.database),
            seeder: seeder,
            time: platform.time
        )
    }

    var findNeighbor: FindNeighborUseCase {
        FindNeighborUseCase(listPoems: listPoems, searchPoems: searchPoems)
    }

    var bookmark: BookmarkUseCase { BookmarkUseCase(positions: positions) }

    // MARK: Domain services

    private var seeder: LibrarySeeder { LibrarySeeder(firstPoems: BuiltInPoems(), store: store) }

    private var poetFinder: PoetFinder { PoetFinder(source: library, matcher: matcher) }

    private var matcher: WordMatcher { WordMatcher { text in SearchText.folded(text) } }

    // MARK: Adapters

    var undoLog: UndoLog<LibraryAction> { UndoLog(library: platform.database, label: \.label) }

    private var positions: any ReadingPositions {
        SQLiteReadingPositions(database: platform.database)
    }

    private var library: any ObtainPoems { SQLitePoems(database: platform.database) }
    private var favorites: any ObtainPoems { SQLiteFavoritePoems(database: platform.database) }
    private var knownPoems: any KnownPoems { SQLiteKnownPoems(database: platform.database) }
    private var passages: any PassageStore {
        SQLitePassageStore(database: platform.database, undoLog: undoLog)
    }
    private var store: any PoemStore {
        SQLitePoemStore(database: platform.database, undoLog: undoLog)
    }
    private var catalog: any PoemCatalog { SQLitePoemCatalog(database: platform.database) }
    private var history: any DailyPoemHistory {
        SQLiteDailyPoemHistory(database: platform.database)
    }

    private var searchIndex: any PoemSearchIndex {
        SQLitePoemSearchIndex(database: platform.database)
    }

    private var poetryDB: any ObtainPoems {
        let address = platform.environment[Self.addressVariable] ?? PoetryDBClient.defaultAddress
        let client = PoetryDBClient(address: address, transport: platform.http, time: platform.time)
        return PoetryDBPoems(client: client)
    }
}
