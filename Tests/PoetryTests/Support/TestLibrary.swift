import CoreDatabase
import CoreDomain
import TestSupport

@testable import Poetry

/// The library's ports, as fakes or on SQLite, and the use cases over them.
struct TestLibrary {
    /// What stands behind the ports.
    enum Kind: CaseIterable {
        case fake, sqlite
    }

    /// This holds the poems only when the ports are fakes.
    let table = PoemTable()
    let clock = ManualClock(skipsSleeps: true)
    let source: any ObtainPoems
    let favorites: any ObtainPoems
    let knownPoems: any KnownPoems
    let passages: any PassageStore
    let positions: any ReadingPositions
    let store: any PoemStore
    let catalog: any PoemCatalog
    let index: any PoemSearchIndex
    let history: any DailyPoemHistory
    let journal: any SyncJournal
    /// What a new library is filled with.
    var firstPoems: [Poem] = []

    init(_ kind: Kind, holding poems: [Poem] = []) async throws {
        switch kind {
        case .fake:
            source = FakePoems(table: table)
            favorites = FakePoems(table: table, favoritesOnly: true)
            knownPoems = FakeKnownPoems(table: table)
            passages = FakePassageStore(table: table)
            positions = FakeReadingPositions()
            store = FakePoemStore(table: table)
            catalog = FakePoemCatalog(table: table)
            index = FakePoemSearchIndex(table: table)
            history = FakeDailyPoemHistory(table: table)
            journal = FakeSyncJournal()
        case .sqlite:
            let database = try TemporaryFolder().database(PoetryMigrations.all)
            let undoLog = UndoLog(library: database, label: \.label)
            source = SQLitePoems(database: database)
            favorites = SQLiteFavoritePoems(database: database)
            knownPoems = SQLiteKnownPoems(database: database)
            passages = SQLitePassageStore(database: database, undoLog: undoLog)
            positions = SQLiteReadingPositions(database: database)
            store = SQLitePoemStore(database: database, undoLog: undoLog)
            catalog = SQLitePoemCatalog(database: database)
            index = SQLitePoemSearchIndex(database: database)
            history = SQLiteDailyPoemHistory(database: database)
            journal = SQLiteSyncJournal(database: database)
        }
        try await add(poems)
    }

    @discardableResult
    func add(_ poems: [Poem]) async throws -> Int {
        try await store.add(poems, isUndoable: false) { _ in }.get()
    }

    var seeder: LibrarySeeder {
        LibrarySeeder(firstPoems: FakePoems(table: PoemTable(firstPoems)), store: store)
    }

    var poetFinder: PoetFinder { PoetFinder(source: source, matcher: .folding) }
    var reader: PoetryReader {
        PoetryReader(source: source, favorites: favorites, poetFinder: poetFinder, seeder: seeder)
    }
    var findPoem: FindPoemUseCase { FindPoemUseCase(store: store, index: index, seeder: seeder) }
    var setFavorite: SetFavoriteUseCase { SetFavoriteUseCase(findPoem: findPoem, store: store) }
    var removePoems: RemovePoemsUseCase { RemovePoemsUseCase(findPoem: findPoem, store: store) }
    var correctPoem: CorrectPoemUseCase { CorrectPoemUseCase(findPoem: findPoem, store: store) }
    var listBooks: ListBooksUseCase { ListBooksUseCase(catalog: catalog, matcher: .folding) }

    var keepPassage: KeepPassageUseCase {
        KeepPassageUseCase(findPoem: findPoem, passages: passages)
    }

    var listPassages: ListPassagesUseCase {
        ListPassagesUseCase(passages: passages, matcher: .folding)
    }

    var findNeighbor: FindNeighborUseCase {
        FindNeighborUseCase(listPoems: listPoems, searchPoems: searchPoems)
    }

    var chooseTodaysPoem: ChooseTodaysPoemUseCase {
        ChooseTodaysPoemUseCase(history: history, seeder: seeder, time: clock)
    }

    var listPoets: ListPoetsUseCase {
        ListPoetsUseCase(catalog: catalog, poetFinder: poetFinder, seeder: seeder)
    }

    var listPoems: ListPoemsUseCase {
        ListPoemsUseCase(catalog: catalog, poetFinder: poetFinder, seeder: seeder)
    }

    var searchPoems: SearchPoemsUseCase {
        SearchPoemsUseCase(index: index, poetFinder: poetFinder, seeder: seeder)
    }
}

extension PoetryReader {
    /// Makes a reader on any source, with no library to fill.
    init(source: any ObtainPoems) {
        let empty = PoemTable()
        self.init(
            source: source,
            favorites: FakePoems(table: empty),
            poetFinder: PoetFinder(source: source, matcher: .folding),
            seeder: LibrarySeeder(
                firstPoems: FakePoems(table: empty),
                store: FakePoemStore(table: empty)
            )
        )
    }
}

extension WordMatcher {
    static let folding = WordMatcher { SearchText.folded($0) }
}
