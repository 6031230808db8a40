import CorePresentation
import CoreUI

/// Turns frames into the few escape codes that bring the terminal up to date.
///
///     var renderer = Renderer(theme: theme)
///     Terminal.write(renderer.changes(to: firstFrame))  // Draws everything.
///     Terminal.write(renderer.changes(to: nextFrame))   // Draws the cells that differ.
struct Renderer {
    private let theme: Theme
    private var shownFrame: Canvas?

    init(theme: Theme) {
        self.theme = theme
    }

    /// Makes the next frame a whole one, for when the terminal may have lost what it showed.
    mutating func forgetShownFrame() {
        shownFrame = nil
    }

    /// The text to write to the terminal. It is empty when nothing has changed.
    mutating func changes(to frame: Canvas) -> String {
        let oldFrame = shownFrame
        shownFrame = frame

        let isSameSize = oldFrame?.width == frame.width && oldFrame?.height == frame.height
        let drawing =
            isSameSize
            ? drawCells(of: frame, since: oldFrame)
            : EscapeCode.clearScreen + drawCells(of: frame, since: nil)

        let cursor = placeCursor(of: frame)
        if drawing.isEmpty, cursor == placeCursor(of: oldFrame) {
            return ""
        }
        return EscapeCode.hideCursor + drawing + cursor
    }

    private func drawCells(of frame: Canvas, since oldFrame: Canvas?) -> String {
        var output = ""
        var cursorIndex: Int?
        var currentStyle: Style?

        for index in frame.changes(since: oldFrame) {
            let cell = frame.cells[index]
            guard let character = cell.character else { continue }

            let x = index % frame.width
            if cursorIndex != index || x == 0 {
                output += EscapeCode.moveCursor(x: x, y: index / frame.width)
            }
            if let pixels = cell.pixels {
                output += theme.escapeCode(for: pixels)
                currentStyle = nil
            } else if currentStyle != cell.style {
                output += theme.escapeCode(for: cell.style)
                currentStyle = cell.style
            }

            // Terminals disagree on the width of characters such as ❤️. So both cells are cleared
            // first, and the cursor's place counts as unknown afterwards.
            let isNarrow = character.cellWidth == 1
            if !isNarrow {
                output += EscapeCode.clearTwoCells
            }
            output.append(character)
            let isWidthCertain = isNarrow && character.unicodeScalars.count == 1
            cursorIndex = isWidthCertain ? index + 1 : nil
        }
        return output
    }

    private func placeCursor(of frame: Canvas?) -> String {
        guard let cursor = frame?.cursor else { return "" }
        return EscapeCode.moveCursor(x: cursor.x, y: cursor.y) + EscapeCode.showCursor
    }
}
