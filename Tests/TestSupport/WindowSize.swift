/// The size of a terminal's window, in cells.
public struct WindowSize: Sendable {
    /// The size that every screen must work at: 80x24.
    public static let standard = WindowSize(width: 80, height: 24)
    /// A size with room for side panes: 160x45.
    public static let wide = WindowSize(width: 160, height: 45)

    let width: Int
    let height: Int

    /// Takes columns and rows.
    public init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }
}
