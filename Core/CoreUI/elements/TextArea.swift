import CorePresentation

/// Several lines that can be typed in. They wrap, and scroll to keep the cursor in view.
struct TextArea: Element {
    /// One row of the wrapped text.
    private struct Row {
        /// The place of the row's first character in the whole text.
        let start: Int
        var characters: [Character] = []
    }

    /// Three rows show that there is room for more, and ten leave room for the other fields.
    private static let heights = 3...10
    /// A line down the left marks the area, with a blank cell after it.
    private static let margin = 2

    let input: TextInput
    let hint: String
    let hasFocus: Bool

    func size(within width: Int) -> Size {
        let rowCount = rows(within: width).count
        return Size(height: min(max(rowCount, Self.heights.lowerBound), Self.heights.upperBound))
    }

    func draw(on area: Area) {
        for y in 0..<area.height {
            area.decorate("│", hasFocus ? .accent : .muted, y: y)
        }

        let textArea = area.part(x: Self.margin)
        if input.text.isEmpty {
            Text(hint, .muted).draw(on: textArea)
        }

        let rows = rows(within: area.width)
        let cursor = hasFocus ? input.beforeCursor.count : 0
        let cursorRow = rows.lastIndex { $0.start <= cursor } ?? 0
        let firstRow = max(0, cursorRow - area.height + 1)

        for (y, row) in rows.dropFirst(firstRow).prefix(area.height).enumerated() {
            textArea.write(String(row.characters), y: y)
        }
        if rows.count > firstRow + area.height {
            area.decorate("↓", y: area.height - 1)
        }
        if firstRow > 0 {
            area.decorate("↑")
        }

        if hasFocus {
            let row = rows[cursorRow]
            let beforeCursor = String(row.characters.prefix(cursor - row.start))
            let x = beforeCursor.printable().cellWidth
            textArea.part(y: cursorRow - firstRow).placeCursor(x: x)
        }
    }

    /// Wraps after a space where it can. Unlike a paragraph it keeps every space, because the
    /// cursor may stand on one.
    private func rows(within width: Int) -> [Row] {
        // The cursor needs a cell of its own at the end of a full row.
        let room = max(2, width - Self.margin - 1)
        var rows: [Row] = []
        var row = Row(start: 0)
        var usedWidth = 0

        for (place, character) in input.text.enumerated() {
            if character.isNewline {
                rows.append(row)
                row = Row(start: place + 1)
                usedWidth = 0
                continue
            }

            if usedWidth + character.cellWidth > room {
                let lastSpace = row.characters.lastIndex(of: " ")
                let keptCount = lastSpace.map { $0 + 1 } ?? row.characters.count
                let carried = Array(row.characters[keptCount...])

                rows.append(Row(start: row.start, characters: Array(row.characters[..<keptCount])))
                row = Row(start: row.start + keptCount, characters: carried)
                usedWidth = String(carried).cellWidth
            }
            row.characters.append(character)
            usedWidth += character.cellWidth
        }
        return rows + [row]
    }
}
