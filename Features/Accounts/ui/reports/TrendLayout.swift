/// Decides what a trend's table shows in a given width.
///
/// It first gives up the decimals, then the averages, and then shows only the periods around the
/// cursor. The line below the table always has the selected cell's exact figures.
struct TrendLayout {
    static let totalTitle = "Total"
    static let averageTitle = "Average"

    /// The cursor's brackets take one cell on each side of a figure, and also part the columns.
    private static let bracketsWidth = 2
    /// What a `Table` puts before each column.
    private static let columnGap = 2
    /// The margin at the end of a `Table`'s line, and its scroll bar.
    private static let tableMargins = 3
    /// This shows most categories whole. Names also get whatever width is left over.
    private static let leastNameWidth = 13
    /// A year of months.
    private static let longestChart = 12
    /// In a narrower window, the room for the averages is better spent on another period.
    private static let leastWidthForAverages = 110

    /// Whether figures are in whole units.
    let isShort: Bool
    let periodWidth: Int
    let totalWidth: Int
    /// It is zero if the averages are not shown.
    let averageWidth: Int
    let visiblePeriods: Range<Int>
    let chartedPeriods: Range<Int>

    /// A plain frame is read line by line, so it gets exact figures and no chart.
    init(_ state: TrendViewState, width: Int, isPlain: Bool) {
        let exact = TrendLayout(state, width: width, isShort: false, hasChart: !isPlain)
        let showsAll = exact.visiblePeriods.count == state.periods.count
        guard state.canBeShort, !showsAll, !isPlain else {
            self = exact
            return
        }
        self.init(state, width: width, isShort: true, hasChart: true)
    }

    private init(_ state: TrendViewState, width: Int, isShort: Bool, hasChart: Bool) {
        let text: (TrendViewState.Figure) -> String = isShort ? \.short : \.exact
        let longestTitle = state.periods.map(\.count).max() ?? 0
        let count = state.periods.count
        let chartWidth = hasChart ? min(count, Self.longestChart) : 0

        self.isShort = isShort
        periodWidth = max(text(state.longestAmount).count, longestTitle) + Self.bracketsWidth
        totalWidth = max(text(state.longestTotal).count, Self.totalTitle.count) + Self.bracketsWidth
        let wantedForAverages = max(periodWidth, Self.averageTitle.count + Self.bracketsWidth)
        averageWidth = width >= Self.leastWidthForAverages ? wantedForAverages : 0

        // The figures share one column, after those of the names and before that of the charts.
        let columnWidths = [Self.leastNameWidth, totalWidth, chartWidth]
        let takenWidth =
            columnWidths.reduce(0, +) + columnWidths.count * Self.columnGap + averageWidth
            + Self.tableMargins
        let fitting = max(1, (width - takenWidth) / periodWidth)

        visiblePeriods = Self.window(of: fitting, around: state.column, among: count)
        chartedPeriods = Self.window(of: chartWidth, around: state.column, among: count)
    }

    var showsAverages: Bool { averageWidth > 0 }

    func text(of figure: TrendViewState.Figure) -> String {
        guard !figure.isZero else { return "0" }
        return isShort ? figure.short : figure.exact
    }

    /// Right-aligns the text, and puts it between brackets if the cursor is on it.
    static func cell(_ text: String, width: Int, hasCursor: Bool) -> String {
        let framed = hasCursor ? "[\(text)]" : "\(text) "
        return String(repeating: " ", count: max(0, width - framed.count)) + framed
    }

    /// Keeps the cursor in the middle, as a list does with its selected row.
    private static func window(of size: Int, around column: Int, among count: Int) -> Range<Int> {
        let start = max(0, min(column - size / 2, count - size))
        return start..<min(count, start + size)
    }
}
