@testable import Movies

/// The rows that `FakeMovieStore` and `FakeHistoryStore` share. A copy of it is a snapshot.
struct FakeTables {
    var films: [Int: MovieFacts] = [:]
    var listedIDs: Set<Int> = []
    var mergedInto: [Int: Int] = [:]
    var histories: [Int: History] = [:]
    var lastMovieID = 0
    var lastViewingID = 0
}
