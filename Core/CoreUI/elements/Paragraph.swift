/// Text that keeps its line breaks and indentation, and wraps long lines between words.
///
///     Paragraph(state.verse, hangingIndent: 4)
public struct Paragraph: Element {
    private let text: MeasuredText
    private let style: Style
    private let focusedLine: Int?

    /// The rest of a wrapped line is indented as its start is, and by `hangingIndent` more.
    /// `focus` is a line, counted from 0, that is marked as a match and at which a `Scroll` opens.
    public init(
        _ text: String,
        _ style: Style = .plain,
        hangingIndent: Int = 0,
        focus: Int? = nil
    ) {
        self.text = .measuring(text, hangingIndent: hangingIndent)
        self.style = style
        self.focusedLine = focus
    }

    /// As wide as the longest line, or flexible if that must wrap.
    public func size(within width: Int) -> Size {
        let rows = text.rows(within: width)
        var size = Size(height: rows.count)
        if text.width <= width {
            size.width = text.width
        }
        if let focusedLine {
            size.focus = rows.firstIndex { $0.lineIndex == focusedLine }
        }
        return size
    }

    /// Draws the rows that can be seen.
    public func draw(on area: Area) {
        let rows = text.rows(within: area.width)
        for y in area.visibleRows.clamped(to: rows.indices) {
            let row = rows[y]
            area.write(row.text, row.lineIndex == focusedLine ? .match : style, y: y)
        }
    }
}
