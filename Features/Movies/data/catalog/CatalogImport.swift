import CoreDatabase
import CoreFiles

/// Streams catalogue files to `MovieResolver`, inside one transaction and one undo step.
struct CatalogImport {
    /// What the main file holds.
    private enum Contents {
        case json(TextStream)
        case basics(IMDbDataset)
        case ratings(IMDbDataset)

        init(of stream: TextStream, name: String) throws {
            guard try !stream.looksLikeJSON() else {
                self = .json(stream)
                return
            }
            guard let dataset = try IMDbDataset(stream, name: name),
                dataset.isBasics || dataset.isRatings
            else { throw MoviesError.notACatalog(file: name) }
            self = dataset.isBasics ? .basics(dataset) : .ratings(dataset)
        }
    }

    /// IMDb's largest file unpacks to about a quarter of this.
    private static let mostMegabytes = 4000
    /// A file with more unreadable rows is not the kind of file that it seemed.
    private static let mostSkippedRows = 10_000
    /// IMDb has about a dozen types of title, so a column with this many holds something else.
    private static let tooManyTitleTypes = 100
    /// These give a few reports of progress a second.
    private static let recordsPerReport = 5000
    private static let linesPerReport = 100_000
    /// SQLite sorts in a buffer as large as its cache, so this is needed twice.
    private static let megabytesForSorting = 48
    /// Each film of a JSON file is looked up by title, which stays cheap while the cache holds the
    /// title index. A larger cache than this would take an import beyond 200 MB.
    private static let megabytesForTitleIndexes = 80

    private let connection: Connection
    private let undoLog: UndoLog<MoviesAction>
    private let progress: CatalogProgress.Handler
    private var resolver: MovieResolver
    private var summary = ImportSummary()

    init(
        _ connection: Connection,
        undoLog: UndoLog<MoviesAction>,
        progress: @escaping CatalogProgress.Handler
    ) {
        self.connection = connection
        self.undoLog = undoLog
        self.progress = progress
        resolver = MovieResolver(
            movies: SQLiteMovieStore(connection),
            histories: SQLiteHistoryStore(connection),
            listsFilms: true
        )
    }

    mutating func run(_ files: CatalogFiles) throws -> ImportSummary {
        try connection.setCacheSize(megabytes: Self.megabytesForSorting)
        let file = InputFile(files.films, megabytes: Self.mostMegabytes)
        let stream = try file.open()
        // The ratings are opened now, so that a wrong name is refused before the long part.
        let ratings = try files.ratings.map(Self.openRatings)
        let contents = try Contents(of: stream, name: file.name)

        let undoLog = undoLog
        let change = try undoLog.record(
            on: connection,
            as: { _ in .importedCatalog(path: files.films) }
        ) {
            try readFilms(in: contents, name: file.name)
            return try FactChanges(connection).begin()
        }
        if case .ratings(let dataset) = contents {
            try readRatings(dataset, as: change)
        }
        if let ratings {
            try readRatings(ratings, as: change)
        }
        if let directors = files.directors {
            try readDirectors(directors, as: change)
        }
        // `MoviesDatabase` does this before it commits.
        progress(CatalogProgress(stage: .buildingIndex))
        return summary
    }

    private mutating func readFilms(in contents: Contents, name: String) throws {
        switch contents {
        case .json(let stream):
            try connection.setCacheSize(megabytes: Self.megabytesForTitleIndexes)
            try readJSON(stream, name: name)
            try connection.setCacheSize(megabytes: Self.megabytesForSorting)
        case .basics(let dataset):
            try TitleIndexes(connection: connection).narrowToFilmsWithoutIMDbID {
                try readBasics(dataset)
            }
        case .ratings:
            return
        }
        try resolver.placeWaitingFilms { facts, placement in
            summary.count(placement)
            if placement.isAmbiguous {
                summary.ambiguous.append(Movie(id: placement.id, facts: facts.titleAndYear))
            }
        }
        summary.partlyCompared = resolver.partlyComparedCount
    }

    private static func openRatings(at path: String) throws -> IMDbDataset {
        let file = InputFile(path, megabytes: mostMegabytes)
        guard let dataset = try IMDbDataset(file.open(), name: file.name), dataset.isRatings else {
            throw MoviesError.notRatings(file: file.name)
        }
        return dataset
    }

    private mutating func readJSON(_ stream: TextStream, name: String) throws {
        var hasFilms = false
        try stream.forEachRecord(of: FilmDTO.self) { record, number in
            if number.isMultiple(of: Self.recordsPerReport) {
                report(.readingFilms, in: stream)
            }
            do {
                let fields = try record.get().fields
                let facts = try fields.facts()
                try add(facts, scope: .allFilms)
                note(fields.unreadableValues(leftOutOf: facts), file: name, at: .record(number))
                hasFilms = true
            } catch let reason as SkippedRow.Reason {
                let row = SkippedRow(reason, file: name, at: .record(number))
                try skip(row, ifTooMany: .notACatalog(file: name))
            }
        }
        guard hasFilms || summary.skipped.isEmpty else {
            throw MoviesError.notACatalog(file: name)
        }
    }

    /// Keeps the rows of type `movie` that are not marked adult, and counts the others by type.
    private mutating func readBasics(_ dataset: IMDbDataset) throws {
        let notACatalog = MoviesError.notACatalog(file: dataset.name)
        var countsByType: [String: Int] = [:]

        try dataset.forEachRow { fields, line in
            if line.isMultiple(of: Self.linesPerReport) {
                report(.readingTitles, in: dataset.stream)
            }
            do {
                guard let fields else { throw SkippedRow.Reason.malformed }
                if let type = Self.unwantedType(of: fields) {
                    countsByType[type, default: 0] += 1
                    guard countsByType.count < Self.tooManyTitleTypes else { throw notACatalog }
                } else {
                    let facts = try Self.film(from: fields)
                    try add(facts, scope: .filmsWithoutIMDbID)
                    note(
                        fields.unreadableValues(leftOutOf: facts),
                        file: dataset.name,
                        at: .line(line)
                    )
                }
            } catch let reason as SkippedRow.Reason {
                let row = SkippedRow(reason, file: dataset.name, at: .line(line))
                try skip(row, ifTooMany: notACatalog)
            }
        }
        listSkippedTypes(countsByType, file: dataset.name)
        progress(CatalogProgress(stage: .sortingTitles))
    }

    private static func unwantedType(of fields: Fields) -> String? {
        TitleType.leftOutOfCatalog(type: fields.text(.type), isAdult: fields.text(.isAdult) == "1")
    }

    private static func film(from fields: Fields) throws(SkippedRow.Reason) -> MovieFacts {
        let facts = try fields.facts()
        guard facts.ids.imdb != nil else { throw .unreadable(.imdbID, value: fields.text(.imdb)) }
        return facts
    }

    private mutating func listSkippedTypes(_ countsByType: [String: Int], file: String) {
        let commonestFirst = countsByType.sorted { one, other in
            one.value == other.value ? one.key < other.key : one.value > other.value
        }
        summary.skipped += commonestFirst.map { type, count in
            SkippedRow(.rowsOfType(type, count: count), file: file, at: .wholeFile)
        }
    }

    private mutating func readRatings(_ dataset: IMDbDataset, as change: Int) throws {
        let scores = try IMDbScores(connection)
        try read(dataset, as: .readingRatings, refusal: .notRatings(file: dataset.name), scores.add)
        progress(CatalogProgress(stage: .rankingFilms))
        summary.ranked = try scores.apply(as: change)
    }

    private mutating func readDirectors(_ files: CatalogFiles.Directors, as change: Int) throws {
        var directors = try IMDbDirectors(connection)
        let crews = try Self.openDataset(at: files.crew, having: .directors)
        try read(crews, as: .readingDirectors, refusal: .notACatalog(file: crews.name)) { row in
            try directors.addCrew(row)
        }
        let names = try Self.openDataset(at: files.names, having: .personName)
        try read(
            names,
            as: .readingNames,
            refusal: .notACatalog(file: names.name),
            directors.addName
        )
        try directors.apply(as: change)
    }

    private static func openDataset(at path: String, having field: FieldName) throws -> IMDbDataset
    {
        let file = InputFile(path, megabytes: mostMegabytes)
        guard let dataset = try IMDbDataset(file.open(), name: file.name), dataset.has(field) else {
            throw MoviesError.notACatalog(file: file.name)
        }
        return dataset
    }

    /// Passes each row to `add`, and lists those that it cannot read. Too many end in the refusal.
    private mutating func read(
        _ dataset: IMDbDataset,
        as stage: CatalogProgress.Stage,
        refusal: MoviesError,
        _ add: (Fields) throws -> Void
    ) throws {
        try dataset.forEachRow { fields, line in
            if line.isMultiple(of: Self.linesPerReport) {
                report(stage, in: dataset.stream)
            }
            do {
                guard let fields else { throw SkippedRow.Reason.malformed }
                try add(fields)
            } catch let reason as SkippedRow.Reason {
                try skip(
                    SkippedRow(reason, file: dataset.name, at: .line(line)),
                    ifTooMany: refusal
                )
            }
        }
    }

    private mutating func add(_ facts: MovieFacts, scope: NamesakeScope) throws {
        if let placement = try resolver.add(facts, scope: scope) {
            summary.count(placement)
        }
    }

    private mutating func note(
        _ unreadableValues: [SkippedRow.Reason],
        file: String,
        at position: SkippedRow.Position
    ) {
        for reason in unreadableValues {
            if summary.incomplete.count < Self.mostSkippedRows {
                summary.incomplete.append(SkippedRow(reason, file: file, at: position))
            } else {
                summary.unlistedIncomplete += 1
            }
        }
    }

    private mutating func skip(_ row: SkippedRow, ifTooMany refusal: MoviesError) throws {
        guard summary.skipped.count < Self.mostSkippedRows else { throw refusal }
        summary.skipped.append(row)
    }

    private func report(_ stage: CatalogProgress.Stage, in stream: TextStream) {
        progress(CatalogProgress(stage: stage, fraction: stream.progress("").fraction))
    }
}

extension Connection {
    /// SQLite takes a negative size as kilobytes, and binds no value in a pragma.
    fileprivate func setCacheSize(megabytes: Int) throws {
        try execute(SQL(stringLiteral: "PRAGMA cache_size = -\(megabytes * 1000)"))
    }
}

extension ImportSummary {
    fileprivate mutating func count(_ placement: MovieResolver.Placement) {
        if placement.isNew {
            imported += 1
        } else {
            duplicates += 1
        }
    }
}
