/// Text that keeps its line breaks and indentation, and wraps long lines between words.
public struct Paragraph: Element {
    private let text: MeasuredText
    private let style: Style
    private let focus: Int?

    /// The rest of a wrapped line is indented as its start is, and by `hangingIndent` more. `focus` is a line,
    /// counted from 0, that is marked as a match and at which a `Scroll` opens.
    public init(_ text: String, _ style: Style = .plain, hangingIndent: Int = 0, focus: Int? = nil)
    {
        (self.text, self.style, self.focus) = (
            .of(text, hangingIndent: hangingIndent), style, focus
        )
    }

    /// As wide as the longest line, or flexible if that must wrap.
    public func size(within width: Int) -> Size {
        let rows = text.rows(within: width)
        return Size(
            width: text.width <= width ? text.width : nil,
            height: rows.count,
            focus: focus.flatMap { line in rows.firstIndex { $0.line == line } }
        )
    }

    /// Draws the rows that can be seen.
    public func draw(on area: Area) {
        let rows = text.rows(within: area.width)
        for y in area.visibleRows.clamped(to: rows.indices) {
            area.write(rows[y].text, rows[y].line == focus ? .match : style, y: y)
        }
    }
}
