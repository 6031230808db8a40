@testable import Movies

actor FakeDiaryRepository: DiaryRepository {
    private var histories: [Int: History] = [:]
    private var mergedInto: [Int: Int] = [:]
    private var lastViewing = 0

    init(_ movies: [Movie] = []) {
        for movie in movies { histories[movie.id] = History(movie: movie) }
    }

    func all() -> Result<[History], MoviesError> {
        .success(histories.values.filter { !$0.isEmpty }.sorted { $0.movie.title < $1.movie.title })
    }

    func ownFacts() -> Result<[History], MoviesError> { all() }

    func history(of movie: Int) -> Result<History, MoviesError> {
        if let other = mergedInto[movie] { return history(of: other) }
        return histories[movie].map(Result.success) ?? .failure(.unknownMovie(movie))
    }

    func movie(ofViewing viewing: Int) -> Result<Int, MoviesError> {
        histories.first { $1.viewings.contains { $0.id == viewing } }.map { .success($0.key) }
            ?? .failure(.unknownViewing(viewing))
    }

    func update(_ movie: Int, _ change: @escaping Change) -> Result<History, MoviesError> {
        Result { () throws(MoviesError) in
            var history = try history(of: movie).get()
            try change(&history)
            return save(history)
        }
    }

    /// It knows a film by its title and year alone.
    func absorb(_ rows: [DiaryRow]) -> Result<ImportSummary, MoviesError> {
        var summary = ImportSummary()
        for row in rows {
            let known = histories.values.first {
                $0.movie.title == row.facts.title && $0.movie.year == row.facts.year
            }
            let next = (Array(histories.keys) + mergedInto.keys).reduce(0, max) + 1
            var history = known ?? History(movie: Movie(id: next, facts: row.facts))
            history.importRows([row], summary: &summary)
            _ = save(history)
        }
        return .success(summary)
    }

    func merge(_ movie: Int, into other: Int) -> Result<History, MoviesError> {
        Result { () throws(MoviesError) in
            let leaving = try history(of: movie).get()
            var kept = try history(of: other).get()
            guard leaving.movie.id != kept.movie.id else { return kept }
            kept.merge(leaving)
            (histories[leaving.movie.id], mergedInto[leaving.movie.id]) = (nil, kept.movie.id)
            return save(kept)
        }
    }

    private func save(_ history: History) -> History {
        var history = history
        for index in history.viewings.indices where history.viewings[index].id == nil {
            lastViewing += 1
            history.viewings[index].id = lastViewing
        }
        history.viewings.sort { $0.day.isBefore($1.day) }
        histories[history.movie.id] = history
        return history
    }
}
