import CoreDatabase

/// Collects the numbers of the poems that match a query, one kind of match after another.
///
/// It stops at the limit, because ranking every match would be too slow for a query of one letter.
struct MatchCollector {
    private(set) var numbers: [Int] = []
    private(set) var isPartlyRanked = false

    private let connection: Connection
    private let patterns: MatchPatterns
    private let isInSubset: SQL
    private let limit: Int
    private var seenNumbers: Set<Int> = []

    init(connection: Connection, patterns: MatchPatterns, subset: PoemSubset, limit: Int) {
        self.connection = connection
        self.patterns = patterns
        self.limit = limit

        // The plus keeps SQLite from running the search anew for each poem of the subset.
        let condition = PoemRows.condition(for: subset)
        let amongNumbers: SQL = "+rowid IN (SELECT number FROM poems WHERE \(sql: condition))"
        isInSubset = subset == .wholeLibrary ? "TRUE" : amongNumbers
    }

    mutating func collect(by ranking: SearchRanking) throws {
        for kind in ranking.order where numbers.count < limit {
            switch kind {
            case .wholeTitle:
                try collect(patterns.wholeTitle, from: "headings")
            case .wordsInTitleOrPoet:
                try collect(patterns.everyTerm, from: "headings")
            case .phrase:
                try collectPhrases(amongFirst: ranking.phraseCandidateLimit)
            case .wordsAnywhere:
                try collect(patterns.everyTerm, from: "texts")
            }
        }
    }

    private mutating func collectPhrases(amongFirst candidateLimit: Int) throws {
        // With a single term, every match has the phrase, so there is nothing to put first.
        guard patterns.phrase != patterns.everyTerm else { return }

        let firstUnchecked: Int? = try connection.value(
            """
            SELECT rowid FROM texts (\(patterns.everyTerm))
            WHERE \(sql: isInSubset) LIMIT 1 OFFSET \(candidateLimit)
            """
        )
        try collect(patterns.phrase, from: "texts", before: firstUnchecked ?? .max)
        isPartlyRanked = firstUnchecked != nil && numbers.count < limit
    }

    private mutating func collect(_ pattern: String, from table: SQL, before end: Int = .max) throws
    {
        let found: [Int] = try connection.values(
            """
            SELECT rowid FROM \(sql: table) (\(pattern))
            WHERE \(sql: isInSubset) AND rowid < \(end) LIMIT \(limit)
            """
        )
        for number in found where seenNumbers.insert(number).inserted {
            numbers.append(number)
        }
    }
}
