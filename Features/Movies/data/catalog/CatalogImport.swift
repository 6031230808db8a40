import CoreDatabase
import CoreDomain
import CoreFiles

/// Streams catalogue files into the database, inside one transaction.
struct CatalogImport {
    static let megabytes = 4000
    /// Past this many odd rows, it is not the kind of file that it seemed.
    private static let skipLimit = 10_000

    private let connection: Connection
    private let progress: WorkProgress.Handler
    private var resolver: MovieResolver
    private(set) var summary = ImportSummary()

    init(_ connection: Connection, progress: @escaping WorkProgress.Handler) {
        self.connection = connection
        resolver = MovieResolver(connection, isListed: true)
        self.progress = progress
    }

    mutating func run(_ path: String, ratings ratingsPath: String?) throws {
        let file = InputFile(path, megabytes: Self.megabytes)
        let stream = try file.open()
        // Opened first, so that a wrong name is refused before the long part.
        let ratings = try ratingsPath.map {
            try Self.openRatings(InputFile($0, megabytes: Self.megabytes))
        }
        if try stream.looksLikeJSON() {
            try readJSON(stream, name: file.name)
        } else {
            switch try IMDbDataset(stream, name: file.name) {
            case let dataset? where dataset.isBasics:
                try TitleIndexes(connection).narrowed { try readBasics(dataset) }
            case let dataset? where dataset.isRatings: try readRatings(dataset)
            default: throw MoviesError.notACatalog(file: file.name)
            }
        }
        try resolver.finish { summary.count($1) }
        if let ratings { try readRatings(ratings) }
        progress(WorkProgress("Building the search index"))
    }

    private static func openRatings(_ file: InputFile) throws -> IMDbDataset {
        guard let dataset = try IMDbDataset(file.open(), name: file.name), dataset.isRatings else {
            throw MoviesError.notRatings(file: file.name)
        }
        return dataset
    }

    private mutating func readJSON(_ stream: TextStream, name: String) throws {
        var films = 0
        try stream.forEachRecord(of: FilmDTO.self) { record, number in
            if number % 5000 == 0 { progress(stream.progress("Reading films")) }
            switch Result(catching: { () throws(Fields.Problem) in try record.get().fields.facts() }
            ) {
            case .success(let facts):
                films += 1
                try add(facts, among: .all)
            case .failure(let reason): try skip(reason, file: name, at: "record \(number)")
            }
        }
        guard films > 0 || summary.skipped.isEmpty else {
            throw MoviesError.notACatalog(file: name)
        }
    }

    /// Keeps the rows of type `movie` that are not pornography, and counts the others by type.
    private mutating func readBasics(_ dataset: IMDbDataset) throws {
        let name = dataset.name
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
                try skip(
                    .unreadable(field: "tconst", value: fields.text(.imdb)),
                    file: name,
                    at: "line \(line)"
                )
            // A namesake with another IMDb id is another film.
            case .success(let facts): try add(facts, among: .withoutIMDbID)
            case .failure(let reason): try skip(reason, file: name, at: "line \(line)")
            }
        }
        progress(WorkProgress("Sorting titles"))
        summary.skipped += others.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map {
            ImportSummary.Skip(.rowsOfType($0, count: $1), file: name)
        }
    }

    private mutating func readRatings(_ dataset: IMDbDataset) throws {
        let scores = try IMDbScores(connection)
        try dataset.forEachRow { fields, line in
            if line % 100_000 == 0 { progress(dataset.stream.progress("Reading ratings")) }
            let reason: Fields.Problem
            switch (fields, fields?.score, fields?.votes) {
            case (let fields?, let score?, let votes?):
                return try scores.add(score, votes: votes, ofIMDb: fields.text(.imdb))
            case (let fields?, nil, _):
                reason = .unreadable(field: "rating", value: fields.text(.score))
            case (let fields?, _, nil):
                reason = .unreadable(field: "number of votes", value: fields.text(.votes))
            case (nil, _, _): reason = .malformed
            }
            guard summary.skipped.count < Self.skipLimit else {
                throw MoviesError.notRatings(file: dataset.name)
            }
            try skip(reason, file: dataset.name, at: "line \(line)")
        }
        progress(WorkProgress("Ranking films"))
        summary.rated = try scores.apply()
    }

    private mutating func add(_ facts: MovieFacts, among scope: MovieDataSource.Scope) throws {
        if let placement = try resolver.add(facts, among: scope) { summary.count(placement) }
    }

    private mutating func skip(_ reason: Fields.Problem, file: String, at place: String) throws {
        guard summary.skipped.count < Self.skipLimit else {
            throw MoviesError.notACatalog(file: file)
        }
        summary.skipped.append(ImportSummary.Skip(reason, file: file, at: place))
    }
}

extension ImportSummary {
    fileprivate mutating func count(_ placement: MovieResolver.Placement) {
        if placement.isNew { imported += 1 } else { duplicates += 1 }
    }
}
