/// What an import or a sync did.
struct ImportResult: Equatable, Sendable {
    var imported = 0
    var duplicates = 0
    var skipped: [SkippedItem] = []
    /// The headings of the parts of a book that are not poems.
    var leftOut: [String] = []
    /// How many poems a sync passed over, because the user had removed them.
    var stayedRemoved = 0
    /// How many of the poets an earlier sync had finished before it was interrupted.
    var resumedAfter: ProgressCount?
    /// The poem, when an import held just one, so that the user can check its title and poet.
    var onlyPoem: Poem?

    /// Counts a batch, of whose poems `newCount` were not in the library before.
    mutating func record(_ batch: PoemBatch, newCount: Int) {
        imported += newCount
        duplicates += batch.poems.count - newCount
        skipped += batch.skipped
        leftOut += batch.leftOut
    }
}
