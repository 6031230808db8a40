import CoreDatabase
import CoreDomain
import CoreFiles

/// Streams catalogue files into the database, inside one transaction.
struct CatalogImport {
    static let megabytes = 4000
    /// Past this many odd rows, it is not the kind of file that it seemed.
    private static let skipLimit = 10_000

    private let movies: MovieDataSource
    private let indexes: TitleIndexes
    private let progress: WorkProgress.Handler
    private var resolver: MovieResolver
    private(set) var summary = ImportSummary()

    init(_ connection: Connection, progress: @escaping WorkProgress.Handler) {
        movies = MovieDataSource(connection)
        indexes = TitleIndexes(connection)
        resolver = MovieResolver(connection, isListed: true)
        self.progress = progress
    }

    mutating func run(_ path: String, ratings ratingsPath: String?) throws {
        let file = InputFile(path, megabytes: Self.megabytes)
        let stream = try file.open()
        // Opened first, so that a wrong name is refused before the long part.
        let ratings = try ratingsPath.map { try Self.openRatings(InputFile($0, megabytes: Self.megabytes)) }
        if try stream.looksLikeJSON() {
            try readJSON(stream, name: file.name)
        } else {
            switch try IMDbDataset(stream) {
            case let dataset? where dataset.isBasics: try indexes.narrowed { try readBasics(dataset, name: file.name) }
            case let dataset? where dataset.isRatings: summary.rated = try readRatings(dataset)
            default: throw MoviesError.notACatalog(file: file.name)
            }
        }
        try resolver.finish { summary.count($1) }
        if let ratings { summary.rated = try readRatings(ratings) }
        progress(WorkProgress("Building the search index"))
    }

    private static func openRatings(_ file: InputFile) throws -> IMDbDataset {
        guard let dataset = try IMDbDataset(file.open()), dataset.isRatings else {
            throw MoviesError.notRatings(file: file.name)
        }
        return dataset
    }

    private mutating func readJSON(_ stream: TextStream, name: String) throws {
        var films = 0
        try stream.forEachRecord(of: FilmDTO.self) { record, number in
            if number % 5000 == 0 { progress(stream.progress("Reading films")) }
            switch Result(catching: { () throws(Fields.Problem) in try record.get().fields.facts() }) {
            case .success(let facts):
                films += 1
                try add(facts, among: .all)
            case .failure(let reason): try skip(reason, file: name, at: "record \(number)")
            }
        }
        guard films > 0 || summary.skipped.isEmpty else { throw MoviesError.notACatalog(file: name) }
    }

    /// Keeps the rows of type `movie` that are not pornography, and counts the others by type.
    private mutating func readBasics(_ dataset: IMDbDataset, name: String) throws {
        var others: [String: Int] = [:]
        try dataset.forEachRow { fields, line in
            if line % 100_000 == 0 { progress(dataset.stream.progress("Reading titles")) }
            guard let fields else { return try skip(.malformed, file: name, at: "line \(line)") }
            let type = fields.text(.type)
            guard type == "movie", fields.text(.isAdult) != "1" else {
                others[type == "movie" ? "adult" : type, default: 0] += 1
                guard others.count < 100 else { throw MoviesError.notACatalog(file: name) }
                return
            }
            switch Result(catching: fields.facts) {
            case .success(let facts) where facts.ids.imdb == nil:
                try skip(.unreadable(field: "tconst", value: fields.text(.imdb)), file: name, at: "line \(line)")
            // A namesake with another IMDb id is another film.
            case .success(let facts): try add(facts, among: .withoutIMDbID)
            case .failure(let reason): try skip(reason, file: name, at: "line \(line)")
            }
        }
        progress(WorkProgress("Sorting titles"))
        summary.skipped += others.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map {
            ImportSummary.Skip(place: String(name.lastPathPart), reason: .rowsOfType($0, count: $1))
        }
    }

    /// Returns the number of films that got a rating.
    private func readRatings(_ dataset: IMDbDataset) throws -> Int {
        var rated = 0
        try dataset.forEachRow { fields, line in
            if line % 100_000 == 0 { progress(dataset.stream.progress("Reading ratings")) }
            guard let fields, let score = fields.score, let votes = fields.votes else { return }
            if try movies.setScore(score, votes: votes, ofIMDb: fields.text(.imdb)) { rated += 1 }
        }
        return rated
    }

    private mutating func add(_ facts: MovieFacts, among scope: MovieDataSource.Scope) throws {
        if let placement = try resolver.add(facts, among: scope) { summary.count(placement) }
    }

    private mutating func skip(_ reason: Fields.Problem, file: String, at place: String) throws {
        guard summary.skipped.count < Self.skipLimit else { throw MoviesError.notACatalog(file: file) }
        summary.skipped.append(ImportSummary.Skip(place: "\(file.lastPathPart) \(place)", reason: reason))
    }
}

extension ImportSummary {
    fileprivate mutating func count(_ placement: MovieResolver.Placement) {
        if placement.isNew { imported += 1 } else { duplicates += 1 }
    }
}
