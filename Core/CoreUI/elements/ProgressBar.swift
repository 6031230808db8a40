/// A line across the width that fills from the left.
///
///     ProgressBar(0.75, .good)
public struct ProgressBar: Element {
    private let fraction: Double
    private let style: Style

    /// A fraction outside 0 to 1 counts as the nearer end.
    public init(_ fraction: Double, _ style: Style = .accent) {
        self.fraction = fraction.isNaN ? 0 : min(1, max(0, fraction))
        self.style = style
    }

    /// One row.
    public func size(within width: Int) -> Size {
        Size(height: 1)
    }

    /// A plain frame gives the percentage.
    public func draw(on area: Area) {
        if area.isPlain {
            area.write("\(Int(fraction * 100))%")
            return
        }

        let filledWidth = (fraction * Double(area.width)).rounded()
        area.decorate("─", count: area.width)
        area.decorate("━", count: Int(filledWidth), style)
    }
}
