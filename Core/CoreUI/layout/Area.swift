import CorePresentation

/// A rectangle of a frame, in which an element draws.
public struct Area {
    let canvas: Canvas
    private(set) var width: Int
    private(set) var height: Int
    private var origin = (x: 0, y: 0)
    /// The canvas rows that may be drawn on. Scrolled content reaches beyond them.
    private var clip: Range<Int>

    init(_ canvas: Canvas) {
        (self.canvas, width, height, clip) = (
            canvas, canvas.width, canvas.height, 0..<canvas.height
        )
    }

    /// The rows of this area that can be seen.
    var visibleRows: Range<Int> { (clip.lowerBound - origin.y)..<(clip.upperBound - origin.y) }

    /// A rectangle inside this one. Its rows may start above it or end below it, and are then cut off.
    func part(x: Int = 0, y: Int = 0, width: Int = .max, height: Int? = nil) -> Area {
        var part = self
        part.origin = (origin.x + x, origin.y + y)
        part.width = max(0, min(width, self.width - x))
        part.height = max(0, height ?? self.height - y)
        part.clip = (part.origin.y..<part.origin.y + part.height).clamped(to: clip)
        return part
    }

    /// Writes text on one row, and returns the column after it.
    @discardableResult
    func write(_ text: String, _ style: Style = .plain, x start: Int = 0, y: Int = 0) -> Int {
        guard visibleRows.contains(y) else { return start }
        var x = start
        for character in text.printable() {
            let cells = character.cellWidth
            guard x + cells <= width else { break }
            let index = (origin.y + y) * canvas.width + origin.x + x
            if cells > 0 { canvas.cells[index] = Canvas.Cell(character: character, style: style) }
            if cells > 1 { canvas.cells[index + 1] = Canvas.Cell(character: nil, style: style) }
            x += cells
        }
        return x
    }

    /// Writes a narrow character that only decorates, `count` times. A plain frame goes without.
    func decorate(
        _ character: Character,
        count: Int = 1,
        _ style: Style = .muted,
        x: Int = 0,
        y: Int = 0
    ) {
        guard !canvas.isPlain, visibleRows.contains(y) else { return }
        let (start, cell) = (
            (origin.y + y) * canvas.width + origin.x,
            Canvas.Cell(character: character, style: style)
        )
        for x in (x..<x + max(0, count)).clamped(to: 0..<width) { canvas.cells[start + x] = cell }
    }

    func restyle(row y: Int, as style: Style) {
        guard visibleRows.contains(y) else { return }
        for x in 0..<width {
            canvas.cells[(origin.y + y) * canvas.width + origin.x + x].style = style
        }
    }

    func placeCursor(x: Int) {
        if visibleRows.contains(0), x < width { canvas.cursor = (origin.x + x, origin.y) }
    }

    /// Draws a scroll bar down the right edge, if there is more than fits, and tells the keys how far they can go.
    func showScrolling(offset: Int, total: Int) {
        (canvas.viewport.height, canvas.viewport.offset) = (height, offset)
        canvas.viewport.lastOffset = max(0, total - height)
        guard total > height, width > 0 else { return }
        let length = max(1, height * height / total)
        let top = ((height - length) * offset * 2 / (total - height) + 1) / 2
        for y in 0..<height {
            decorate((top..<top + length).contains(y) ? "┃" : "│", x: width - 1, y: y)
        }
    }
}
