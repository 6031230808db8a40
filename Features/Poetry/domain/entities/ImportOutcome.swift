/// What an import or a sync did.
struct ImportOutcome: Equatable, Sendable {
    var imported = 0
    var duplicates = 0
    var skipped: [Skipped] = []
    /// The poem, when an import held just one, so that the user can see which title and poet were read.
    var onlyPoem: Poem?

    mutating func count(_ harvest: Harvest, new: Int) {
        imported += new
        duplicates += harvest.poems.count - new
        skipped += harvest.skipped
    }
}
