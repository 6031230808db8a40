import CoreDomain
import TestSupport

@testable import Movies

/// Runs each transaction on a copy of its tables, and keeps the copy if the work succeeds.
struct FakeDiaryRepository: DiaryRepository {
    let log: FakeUndoLog<FakeTables, MoviesAction>

    /// The films get their ids in order, from 1.
    init(_ films: [MovieFacts] = []) {
        let movies = FakeMovieStore(FakeTables())
        for facts in films {
            _ = movies.insert(facts, isListed: true)
        }
        log = FakeUndoLog(movies.tables, label: \.label)
    }

    func all() async -> Result<[History], MoviesError> {
        await read { try $0.histories.all() }
    }

    func history(of movieID: Int) async -> Result<History, MoviesError> {
        await read { try $0.histories.history(of: movieID) }
    }

    func read<Value: Sendable>(
        _ work: @Sendable (DiaryStores) throws -> Value
    ) async -> Result<Value, MoviesError> {
        await .catching { try work(Self.stores(over: FakeMovieStore(log.contents))) }
    }

    func write<Value: Sendable>(
        as action: @Sendable (Value) -> MoviesAction,
        _ work: @Sendable (DiaryStores) throws -> Value
    ) async -> Result<Value, MoviesError> {
        await .catching {
            try log.write(as: { (value: Value) in action(value) }) { tables in
                let movies = FakeMovieStore(tables)
                defer { tables = movies.tables }
                return try work(Self.stores(over: movies))
            }
        }
    }

    private static func stores(over movies: FakeMovieStore) -> DiaryStores {
        DiaryStores(
            movies: movies,
            histories: FakeHistoryStore(movies: movies),
            lists: FakeListStore(movies: movies)
        )
    }
}
