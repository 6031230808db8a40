/// Tells a screen's loads apart. Declare one for each beyond the first: `static let ticks = LoadID()`.
public struct LoadID: Hashable, Sendable {
    /// The id of a load that is given no other.
    public static let content = LoadID()

    private let file: String
    private let line: Int

    /// An id that differs from any declared on another line.
    public init(file: String = #fileID, line: Int = #line) {
        self.file = file
        self.line = line
    }
}
