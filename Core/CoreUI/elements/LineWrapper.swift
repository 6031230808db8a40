import CorePresentation

/// Breaks a line that is too wide into rows, between words where it can.
///
/// At a width of 14 and a hanging indent of 2, "  one two three four" becomes:
///
///     "  one two"
///     "    three four"
struct LineWrapper {
    let width: Int
    let hangingIndent: Int

    func wrap(_ line: String) -> [String] {
        // A wide character needs two cells, so a narrower row could never take it.
        guard width > 1 else { return [line] }

        // The indent stays under half the width, which leaves every row room for text.
        let leadingSpaces = line.prefix { $0 == " " }.count
        let indent = min(leadingSpaces + hangingIndent, width / 2 - 1)

        var rows: [String] = []
        var rest = line[...]
        while !rest.isEmpty {
            let margin = rows.isEmpty ? 0 : indent
            let row = firstRow(of: rest, within: width - margin)
            rows.append(String(repeating: " ", count: margin) + row)
            rest = rest[row.endIndex...].drop { $0 == " " }
        }
        return rows
    }

    /// The whole words at the start of `text` that fit, or a part of a word that is too long.
    private func firstRow(of text: Substring, within width: Int) -> Substring {
        var usedWidth = 0
        let fitting = text.prefix { character in
            usedWidth += character.cellWidth
            return usedWidth <= width
        }

        let endsInsideWord = fitting.endIndex < text.endIndex && text[fitting.endIndex] != " "
        guard endsInsideWord else { return fitting }

        let words = fitting.drop { $0 == " " }
        guard let lastSpace = words.lastIndex(of: " ") else { return fitting }
        return fitting[..<lastSpace]
    }
}
