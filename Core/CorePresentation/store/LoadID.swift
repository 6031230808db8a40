/// Tells a screen's loads apart. Declare one for each load beyond the first:
///
///     static let details = LoadID()
public struct LoadID: Hashable, Sendable {
    /// The id of a load that is given no other.
    public static let content = LoadID()

    private let file: String
    private let line: Int

    /// An id that differs from any that is declared on another line.
    public init(file: String = #fileID, line: Int = #line) {
        self.file = file
        self.line = line
    }

    /// What a trace or a failing test calls the load.
    package var name: String {
        self == .content ? "content" : "\(file):\(line)"
    }
}
