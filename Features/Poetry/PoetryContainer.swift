import CoreDatabase
import CoreFeature
import CorePresentation

/// Plugs the adapters into the ports. No other file names both an adapter and a use case.
struct PoetryContainer: Sendable {
    static let addressVariable = "SATCHEL_POETRYDB_URL"

    let platform: Platform

    // MARK: Commands

    var commands: [Command] { readingCommands.all + libraryCommands.all + importCommands.all }

    var importCommands: ImportCommands {
        ImportCommands(importPoems: importPoems, syncLibrary: syncLibrary)
    }

    private var readingCommands: ReadingCommands {
        ReadingCommands(
            verses: verses,
            chooseTodaysPoem: chooseTodaysPoem,
            findPoem: findPoem,
            searchPoems: searchPoems,
            listPoems: listPoems,
            listPoets: listPoets
        )
    }

    private var libraryCommands: LibraryCommands {
        LibraryCommands(setFavorite: setFavorite, removePoem: removePoem, exportPoems: exportPoems)
    }

    // MARK: Screens

    var readerReducer: ReaderReducer {
        ReaderReducer(
            verses: verses,
            findTodaysPoem: findTodaysPoem,
            chooseTodaysPoem: chooseTodaysPoem,
            findPoem: findPoem,
            listPoets: listPoets,
            setFavorite: setFavorite,
            removePoem: removePoem
        )
    }

    var poemsReducer: PoemsReducer {
        PoemsReducer(
            listPoems: listPoems,
            searchPoems: searchPoems,
            setFavorite: setFavorite,
            removePoem: removePoem
        )
    }

    var poetsReducer: PoetsReducer { PoetsReducer(listPoets: listPoets) }

    var filterForm: PoemFilterForm { PoemFilterForm(verses: verses, listPoets: listPoets) }

    func exportForm(for selection: ExportSelection) -> ExportForm {
        ExportForm(selection: selection, exportPoems: exportPoems)
    }

    // MARK: Use cases

    var listPoets: ListPoetsUseCase {
        ListPoetsUseCase(catalog: catalog, poetFinder: poetFinder, seeder: seeder)
    }

    private var verses: any RequestVerses {
        PoetryReader(source: library, poetFinder: poetFinder, seeder: seeder)
    }

    private var findTodaysPoem: FindTodaysPoemUseCase {
        FindTodaysPoemUseCase(history: history, time: platform.time)
    }

    private var chooseTodaysPoem: ChooseTodaysPoemUseCase {
        ChooseTodaysPoemUseCase(history: history, seeder: seeder, time: platform.time)
    }

    private var findPoem: FindPoemUseCase { FindPoemUseCase(store: store, seeder: seeder) }

    private var listPoems: ListPoemsUseCase {
        ListPoemsUseCase(catalog: catalog, poetFinder: poetFinder, seeder: seeder)
    }

    private var searchPoems: SearchPoemsUseCase {
        SearchPoemsUseCase(index: searchIndex, poetFinder: poetFinder, seeder: seeder)
    }

    private var setFavorite: SetFavoriteUseCase {
        SetFavoriteUseCase(findPoem: findPoem, store: store)
    }

    private var removePoem: RemovePoemUseCase {
        RemovePoemUseCase(findPoem: findPoem, store: store)
    }

    private var importPoems: ImportPoemsUseCase {
        ImportPoemsUseCase(files: FilePoems(), store: store, seeder: seeder)
    }

    private var exportPoems: ExportPoemsUseCase {
        ExportPoemsUseCase(
            listPoems: listPoems,
            searchPoems: searchPoems,
            findPoem: findPoem,
            recipient: FilePoemWriter()
        )
    }

    private var syncLibrary: SyncLibraryUseCase {
        SyncLibraryUseCase(
            remote: poetryDB,
            store: store,
            journal: SQLiteSyncJournal(database: platform.database),
            seeder: seeder,
            time: platform.time
        )
    }

    // MARK: Domain services

    private var seeder: LibrarySeeder { LibrarySeeder(firstPoems: BuiltInPoems(), store: store) }

    private var poetFinder: PoetFinder {
        PoetFinder(source: library) { name in SearchText.folded(name) }
    }

    // MARK: Adapters

    private var library: any ObtainPoems { SQLitePoems(database: platform.database) }
    private var store: any PoemStore { SQLitePoemStore(database: platform.database) }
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
