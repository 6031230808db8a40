@testable import Movies

/// The rows that the fake stores share. A copy of it is a snapshot.
struct FakeTables: Equatable {
    var films: [Int: MovieFacts] = [:]
    var listedIDs: Set<Int> = []
    var mergedInto: [Int: Int] = [:]
    var histories: [Int: History] = [:]
    var lists: [Int: MovieList] = [:]
    var lastMovieID = 0
    var lastViewingID = 0
}
