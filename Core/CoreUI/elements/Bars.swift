import CorePresentation

/// A line across the width that fills from the left.
public struct ProgressBar: Element {
    private let fraction: Double
    private let style: Style

    /// A fraction outside 0 to 1 counts as the nearer end.
    public init(_ fraction: Double, _ style: Style = .accent) {
        self.fraction = fraction.isNaN ? 0 : min(1, max(0, fraction))
        self.style = style
    }

    /// One row.
    public func size(within width: Int) -> Size { Size(height: 1) }

    /// A plain frame gives the percentage.
    public func draw(on area: Area) {
        if area.canvas.isPlain { area.write("\(Int(fraction * 100))%") }
        area.decorate("─", count: area.width)
        area.decorate("━", count: Int((fraction * Double(area.width)).rounded()), style)
    }
}

/// One horizontal bar to a row, scaled to the longest. A negative value is drawn in the style for bad news.
public struct BarChart: Element {
    private let bars: [Bar]

    /// Takes the bars from the top.
    public init(_ bars: [Bar]) { self.bars = bars }

    /// One row for each bar.
    public func size(within width: Int) -> Size { Size(height: bars.count) }

    /// Draws each label, figure and bar.
    public func draw(on area: Area) {
        let labelWidth = min(area.width / 3, bars.map { Text($0.label).width }.max() ?? 0)
        let textWidth = bars.map { Text($0.text).width }.max() ?? 0
        let longest = bars.map { abs($0.value) }.max() ?? 0
        for (y, bar) in bars.enumerated() {
            Text(bar.label).draw(on: area.part(y: y, width: labelWidth))
            Text(bar.text, alignment: .right).draw(
                on: area.part(x: labelWidth + 2, y: y, width: textWidth)
            )
            let room = area.part(x: labelWidth + textWidth + 4, y: y)
            let length = abs(bar.value) / longest * Double(room.width)
            room.decorate(
                "■",
                count: Int(exactly: length.rounded(.up)) ?? 0,
                bar.value < 0 ? .bad : .accent
            )
        }
    }
}
