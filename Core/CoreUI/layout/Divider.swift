/// A thin line across the width.
public struct Divider: Element {
    /// Makes the line.
    public init() {}

    /// One row.
    public func size(within width: Int) -> Size {
        Size(height: 1)
    }

    /// A plain frame leaves the row blank.
    public func draw(on area: Area) {
        area.decorate("─", count: area.width)
    }
}
