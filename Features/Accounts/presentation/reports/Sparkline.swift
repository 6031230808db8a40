/// A row of a trend as a small chart, with one character for each period.
///
///     Sparkline(row).text  // "▃▃▄▇▃▁"
struct Sparkline {
    /// The full block is left out, so that the charts of two rows do not run together.
    private static let bars = Array("▁▂▃▄▅▆▇")

    let characters: [Character]

    /// In a row of spending, a taller bar is more spending. The lowest bar is nothing, or the
    /// largest amount that runs the other way.
    init(_ row: Trend.Row) {
        let direction = row.total.minorUnits < 0 ? -1.0 : 1.0
        let values = row.amounts.map { Double($0.minorUnits) * direction }
        let lowest = min(0, values.min() ?? 0)
        let span = (values.max() ?? 0) - lowest

        characters = values.map { value in
            guard span > 0 else { return Self.bars[0] }
            let height = (value - lowest) / span * Double(Self.bars.count - 1)
            return Self.bars[Int(height.rounded())]
        }
    }

    var text: String { String(characters) }
}
