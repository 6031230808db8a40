import CoreDomain

/// Everything that can go wrong in Poetry.
enum PoetryError: FeatureError {
    case emptyLibrary
    case unknownPoem(String)
    case ambiguousID(String)
    case ambiguousTitle(String, among: [PoemListing])
    case unknownPoet(String)
    case unknownBook(String)
    case ambiguousBook(String, among: [Book])
    case noFavorites
    case invalidPoem(Poem.ValidationError)
    case linesOutOfRange(verseCount: Int)
    case unknownPassage(Int)
    case noteTooLong
    case noPassagesToExport
    case nothingThatShort(maxLines: Int)
    case nothingToExport(ExportSelection)
    /// The files were read, but all that they hold was skipped.
    case nothingToImport(firstSkipped: SkippedItem?)
    case oneTitleForManyPoems(count: Int)
    /// A correction of the split names a poem beyond the last one that was found.
    case noSuchFoundPoem(number: Int, count: Int)
    /// A poem was to be joined to the one before it, and there is none.
    case nothingToJoin(number: Int)
    /// A sync had to stop. What it had saved until then is kept.
    case syncStopped(after: ImportResult, poets: ProgressCount, Fault)
    case fault(Fault)
}
