import CoreDomain

/// Everything that can go wrong in Poetry.
enum PoetryError: FeatureError {
    case emptyLibrary
    case unknownPoem(String)
    case ambiguousID(String)
    case unknownPoet(String)
    case nothingThatShort(maxLines: Int)
    case nothingToExport(ExportSelection)
    /// The files were read, but all that they hold was skipped.
    case nothingToImport(firstSkipped: SkippedItem?)
    case oneTitleForManyPoems(count: Int)
    /// A sync had to stop. What it had saved until then is kept.
    case syncStopped(after: ImportResult, Fault)
    case fault(Fault)
}
