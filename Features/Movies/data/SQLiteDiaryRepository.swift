import CoreDatabase

struct SQLiteDiaryRepository: DiaryRepository {
    let database: MoviesDatabase

    func all() async -> Result<[History], MoviesError> {
        await database.read { try DiaryDataSource($0).all() }
    }

    func ownFacts() async -> Result<[History], MoviesError> {
        await database.read { try DiaryDataSource($0).all(withTMDB: false) }
    }

    func history(of movie: Int) async -> Result<History, MoviesError> {
        await database.read { try DiaryDataSource($0).history(of: movie) }
    }

    func movie(ofViewing viewing: Int) async -> Result<Int, MoviesError> {
        await database.read { try DiaryDataSource($0).movie(ofViewing: viewing) }
    }

    func update(_ movie: Int, _ change: @escaping Change) async -> Result<History, MoviesError> {
        await database.write { connection in
            let source = DiaryDataSource(connection)
            var history = try source.history(of: movie)
            try change(&history)
            try source.save(history)
            return try source.history(of: movie)
        }
    }

    func merge(_ movie: Int, into other: Int) async -> Result<History, MoviesError> {
        await database.write { connection in
            let movies = MovieDataSource(connection)
            let (movie, other) = try (movies.shown(movie).id, movies.shown(other).id)
            if movie != other { try movies.merge(movie, into: other) }
            return try DiaryDataSource(connection).history(of: other)
        }
    }

    func absorb(_ rows: [DiaryRow]) async -> Result<ImportSummary, MoviesError> {
        await database.write { connection in
            let source = DiaryDataSource(connection)
            // An entry that was imported before stays with its film, whatever namesakes have come since.
            let known = try rows.map {
                try $0.viewings.lazy.compactMap(\.link).first.flatMap(source.movie(ofLink:))
            }
            let unknown = zip(rows, known).filter { $1 == nil }.map(\.0.facts)
            // Films with ids go first, so that the rows without find them.
            let ordered = unknown.filter { !$0.ids.isEmpty } + unknown.filter(\.ids.isEmpty)
            let placements = try MovieResolver.place(ordered, in: connection, isListed: true)
            let ambiguous = Set(placements.values.filter(\.isAmbiguous).map(\.id))
            let groups = Dictionary(grouping: rows.indices) {
                known[$0] ?? placements[rows[$0].facts]?.id ?? 0
            }

            var summary = ImportSummary(gain: ImportSummary.Gain())
            let watched = try source.all().watched.count
            for (id, indices) in groups.sorted(by: { $0.key < $1.key }) {
                var history = try source.history(of: id)
                history.importRows(indices.map { rows[$0] }, summary: &summary)
                try source.save(history)
                if ambiguous.contains(id) { summary.ambiguous.append(history.movie) }
            }
            summary.gain?.watched = try source.all().watched.count - watched
            return summary
        }
    }
}
