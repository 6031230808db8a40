/// Text that keeps its line breaks and indentation, and wraps long lines between words.
public struct Paragraph: Element {
    private let text: MeasuredText
    private let style: Style

    /// The rest of a wrapped line is indented as its start is, and by `hangingIndent` more.
    public init(_ text: String, _ style: Style = .plain, hangingIndent: Int = 0) {
        (self.text, self.style) = (.of(text, hangingIndent: hangingIndent), style)
    }

    /// As wide as the longest line, or flexible if that must wrap.
    public func size(within width: Int) -> Size {
        Size(width: text.width <= width ? text.width : nil, height: text.rows(within: width).count)
    }

    /// Draws the rows that can be seen.
    public func draw(on area: Area) {
        let rows = text.rows(within: area.width)
        for y in area.visibleRows.clamped(to: rows.indices) { area.write(rows[y], style, y: y) }
    }
}
