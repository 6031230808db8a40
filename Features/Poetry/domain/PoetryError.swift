import CoreDomain

enum PoetryError: FeatureError {
    case emptyLibrary
    case unknownPoem(String)
    case ambiguousID(String)
    case unknownPoet(String)
    case nothingThatShort(maxLines: Int)
    case nothingToExport(Selection)
    /// The files were read, but all that they hold was skipped.
    case nothingToImport(firstSkipped: Skipped?)
    /// What a sync had saved when it had to stop is kept.
    case syncStopped(saved: Int, Fault)
    case fault(Fault)
}
