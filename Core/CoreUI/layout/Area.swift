import CorePresentation

/// A rectangle of a frame, in which an element draws.
///
/// Its coordinates count cells from its own top left corner.
public struct Area {
    /// A scroll bar takes the last column and a blank one before it.
    static let scrollBarWidth = 2

    private(set) var width: Int
    private(set) var height: Int

    private let canvas: Canvas
    private var originX = 0
    private var originY = 0

    /// Whether keys and clicks reach what is drawn here.
    private var takesInput = true

    /// The canvas rows that may be drawn on. Scrolled content reaches beyond them.
    private var drawableRows: Range<Int>

    /// The whole of a canvas.
    init(_ canvas: Canvas) {
        self.canvas = canvas
        self.width = canvas.width
        self.height = canvas.height
        self.drawableRows = 0..<canvas.height
    }

    /// Whether the frame is for a screen reader or a script, and so has no decoration.
    var isPlain: Bool { canvas.isPlain }

    /// The same area for something that is only looked at, such as a side pane.
    var withoutInput: Area {
        var area = self
        area.takesInput = false
        return area
    }

    /// Where a list must stay scrolled to, so that a clicked row is still under the mouse.
    var pinnedOffset: Int? { takesInput ? canvas.pinnedOffset : nil }

    /// The rows of this area that can be seen.
    var visibleRows: Range<Int> {
        (drawableRows.lowerBound - originY)..<(drawableRows.upperBound - originY)
    }

    /// A rectangle inside this one. Rows that start above it or end below it are cut off.
    func part(x: Int = 0, y: Int = 0, width: Int = .max, height: Int? = nil) -> Area {
        var part = self
        part.originX += x
        part.originY += y
        part.width = max(0, min(width, self.width - x))
        part.height = max(0, height ?? self.height - y)

        let coveredRows = part.originY..<(part.originY + part.height)
        part.drawableRows = coveredRows.clamped(to: drawableRows)
        return part
    }

    /// Writes text on one row, and returns the column after it.
    @discardableResult
    func write(_ text: String, _ style: Style = .plain, x start: Int = 0, y: Int = 0) -> Int {
        guard visibleRows.contains(y) else { return start }

        let rowStart = firstCellIndex(ofRow: y)
        var x = start
        for character in text.printable() {
            let cellWidth = character.cellWidth
            guard x + cellWidth <= width else { break }

            if cellWidth > 0 {
                canvas.cells[rowStart + x] = Canvas.Cell(character: character, style: style)
            }
            if cellWidth > 1 {
                canvas.cells[rowStart + x + 1] = Canvas.Cell(character: nil, style: style)
            }
            x += cellWidth
        }
        return x
    }

    /// Repeats a narrow character that only decorates. A plain frame goes without.
    func decorate(
        _ character: Character,
        count: Int = 1,
        _ style: Style = .muted,
        x: Int = 0,
        y: Int = 0
    ) {
        guard !isPlain, visibleRows.contains(y) else { return }

        let rowStart = firstCellIndex(ofRow: y)
        let cell = Canvas.Cell(character: character, style: style)
        let columns = x..<(x + max(0, count))
        for column in columns.clamped(to: 0..<width) {
            canvas.cells[rowStart + column] = cell
        }
    }

    /// Colours the halves of one cell. A plain frame goes without.
    func paint(_ pixels: Canvas.Pixels, x: Int, y: Int) {
        guard !isPlain, visibleRows.contains(y), x < width else { return }
        canvas.cells[firstCellIndex(ofRow: y) + x] = Canvas.Cell(character: "▀", pixels: pixels)
    }

    /// Gives a whole row one style, and keeps its text.
    func restyle(row y: Int, as style: Style) {
        guard visibleRows.contains(y) else { return }

        let rowStart = firstCellIndex(ofRow: y)
        for x in 0..<width {
            canvas.cells[rowStart + x].style = style
        }
    }

    /// Puts the cursor in the first row, if that place can be seen.
    func placeCursor(x: Int) {
        guard visibleRows.contains(0), x < width else { return }
        canvas.cursor = (x: originX + x, y: originY)
    }

    /// Says what a click on this area means.
    func acceptClicks(as pointer: Pointer) {
        guard takesInput else { return }
        let columns = originX..<(originX + width)
        canvas.clickTargets.append(
            ClickTarget(columns: columns, rows: drawableRows, pointer: pointer)
        )
    }

    /// Tells the keys how far they can scroll, and draws a scroll bar if there is more than fits.
    func showScrolling(offset: Int, total: Int) {
        let lastOffset = max(0, total - height)
        if takesInput {
            canvas.viewport.height = height
            canvas.viewport.offset = offset
            canvas.viewport.lastOffset = lastOffset
        }
        guard lastOffset > 0, width > 0 else { return }

        // Counting in half rows rounds the thumb's place to the nearest row.
        let thumbHeight = max(1, height * height / total)
        let halfRowsAbove = 2 * (height - thumbHeight) * offset / lastOffset
        let thumbTop = (halfRowsAbove + 1) / 2
        let thumb = thumbTop..<(thumbTop + thumbHeight)
        for y in 0..<height {
            decorate(thumb.contains(y) ? "┃" : "│", x: width - 1, y: y)
        }
    }

    private func firstCellIndex(ofRow y: Int) -> Int {
        (originY + y) * canvas.width + originX
    }
}
