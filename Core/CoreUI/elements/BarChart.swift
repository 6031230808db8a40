import CorePresentation

/// One horizontal bar to a row, scaled to the longest. A negative value is drawn as `Style.bad`.
///
///     BarChart([
///         Bar("Rent", value: 900, text: "900.00"),
///         Bar("Food", value: 310, text: "310.00"),
///     ])
public struct BarChart: Element {
    /// The cells between a label and its figure, and between the figure and its bar.
    private static let gap = 2

    private let bars: [Bar]

    /// Takes the bars from the top.
    public init(_ bars: [Bar]) {
        self.bars = bars
    }

    /// One row for each bar.
    public func size(within width: Int) -> Size {
        Size(height: bars.count)
    }

    /// Draws each label, figure and bar.
    public func draw(on area: Area) {
        // Labels get at most a third of the width, so that the bars keep room to differ.
        let labelWidth = min(area.width / 3, widest(\.label))
        let figureWidth = widest(\.text)
        let figureX = labelWidth + Self.gap
        let barX = figureX + figureWidth + Self.gap
        let largestValue = bars.map { abs($0.value) }.max() ?? 0

        for (y, bar) in bars.enumerated() {
            let figure = Text(bar.text, alignment: .right)
            Text(bar.label).draw(on: area.part(y: y, width: labelWidth))
            figure.draw(on: area.part(x: figureX, y: y, width: figureWidth))
            draw(bar, largestValue: largestValue, on: area.part(x: barX, y: y))
        }
    }

    private func widest(_ text: KeyPath<Bar, String>) -> Int {
        bars.map { Text($0[keyPath: text]).width }.max() ?? 0
    }

    private func draw(_ bar: Bar, largestValue: Double, on area: Area) {
        // When every value is zero the length is not a number, and no bar is drawn.
        let length = abs(bar.value) / largestValue * Double(area.width)
        let cellCount = Int(exactly: length.rounded(.up)) ?? 0
        area.decorate("■", count: cellCount, bar.value < 0 ? .bad : .accent)
    }
}
