import CorePresentation
import CoreUI

/// Turns frames into the fewest escape codes that bring the terminal up to date.
struct Renderer {
    let theme: Theme
    private var shown: Canvas?

    init(theme: Theme) { self.theme = theme }

    /// Makes the next frame a whole one, for when the terminal may have lost what it showed.
    mutating func forget() { shown = nil }

    /// Empty when nothing has changed.
    mutating func changes(to frame: Canvas) -> String {
        defer { shown = frame }
        let old = shown?.width == frame.width && shown?.height == frame.height ? shown : nil
        var output = old == nil ? "\u{1B}[0m\u{1B}[2J" : ""
        var (position, style) = (Int?.none, Style?.none)
        for index in frame.changes(since: old) {
            let cell = frame.cells[index]
            guard let character = cell.character else { continue }
            if position != index || index % frame.width == 0 {
                output += Self.move(x: index % frame.width, y: index / frame.width)
            }
            if style != cell.style { output += theme.escapeCode(for: cell.style) }
            // Terminals disagree on the width of some emoji, so the room is cleared first and the cursor set after.
            let isNarrow = character.cellWidth == 1
            if !isNarrow { output += "  \u{8}\u{8}" }
            output.append(character)
            (position, style) = (
                isNarrow && character.unicodeScalars.count == 1 ? index + 1 : nil, cell.style
            )
        }
        if output.isEmpty, shown?.cursor?.x == frame.cursor?.x, shown?.cursor?.y == frame.cursor?.y
        {
            return ""
        }
        return "\u{1B}[?25l" + output
            + (frame.cursor.map { Self.move(x: $0.x, y: $0.y) + "\u{1B}[?25h" } ?? "")
    }

    private static func move(x: Int, y: Int) -> String { "\u{1B}[\(y + 1);\(x + 1)H" }
}
