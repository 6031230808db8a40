import CoreDatabase
import CoreDomain

/// The readers of diaries, catalogues, reviews and chafa's drawings.
enum Target: String, FuzzTarget {
    case diary, letterboxd, catalog, review, poster

    private static let database = MoviesDatabase(
        database: Database(
            path: "\(FuzzInput.folder)/movies.sqlite",
            migrations: MoviesMigrations.all
        ),
        time: ManualClock()
    )

    func read(_ input: FuzzInput) throws {
        switch self {
        case .diary:
            try readDiary(input)
        case .letterboxd:
            try readDiary(export(withTable: input.text))
        case .catalog:
            try readCatalog(input)
        case .review:
            _ = input.text.withoutTerminalCodes.withoutHTML
        case .poster:
            _ = HalfBlockDrawing.bitmap(from: input.text)
        }
    }

    private func readDiary(_ input: FuzzInput) throws {
        let request = DiaryImport(
            path: try input.saved(as: "diary"),
            list: input.pick(from: [nil, nil, .diary, .list]),
            dateOrder: input.pick(from: [nil, .dmy, .mdy])
        )
        wait {
            _ = await FileDiaryReader(time: ManualClock()).read(request)
        }
    }

    /// Each import is rolled back, so that no input depends on those before it.
    private func readCatalog(_ input: FuzzInput) throws {
        let files = CatalogFiles(films: try input.saved(as: "catalog"))
        wait {
            let opened = await Self.database.read { _ in true }
            precondition(opened == .success(true))

            let undoLog = SQLiteDiaryRepository(database: Self.database) { _ in "Import" }.undoLog
            let _: Result<Void, MoviesError> = await Self.database.write { connection in
                var catalogImport = CatalogImport(connection, undoLog: undoLog) { _ in }
                _ = try catalogImport.run(files)
                throw CancellationError()
            }
        }
    }

    /// Hardly any change to an archive keeps its checksums right, so the export is packed here.
    private func export(withTable table: String) -> FuzzInput {
        let bytes = ZipBuilder.archive(of: [
            "diary.csv": table,
            "watched.csv": table,
            "lists/noir.csv": table,
        ])
        return FuzzInput(bytes: bytes)
    }
}
