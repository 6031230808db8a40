import CorePresentation

/// Text that keeps its line breaks and indentation, and wraps long lines between words.
public struct Paragraph: Element {
    private let lines: [(text: String, width: Int)]
    private let style: Style
    private let hangingIndent: Int

    /// The rest of a wrapped line is indented as its start is, and by `hangingIndent` more.
    public init(_ text: String, _ style: Style = .plain, hangingIndent: Int = 0) {
        lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map { bytes in
            let pieces = bytes.split(separator: UInt8(ascii: "\t"), omittingEmptySubsequences: false)
            let line = pieces.map { String(Substring($0)).printable() }.joined(separator: "    ")
            return (line, line.cellWidth)
        }
        (self.style, self.hangingIndent) = (style, hangingIndent)
    }

    /// As wide as the longest line, or flexible if that must wrap.
    public func size(within width: Int) -> Size {
        let widest = lines.reduce(0) { max($0, $1.width) }
        let height = lines.reduce(0) { $0 + ($1.width <= width ? 1 : wrapped($1.text, to: width).count) }
        return Size(width: widest <= width ? widest : nil, height: height)
    }

    /// Draws the rows that can be seen.
    public func draw(on area: Area) {
        var y = 0
        for line in lines where y < area.visibleRows.upperBound {
            for row in line.width <= area.width ? [line.text] : wrapped(line.text, to: area.width) {
                area.write(row, style, y: y)
                y += 1
            }
        }
    }

    private func wrapped(_ line: String, to width: Int) -> [String] {
        guard width > 1 else { return [line] }
        let indent = min(line.prefix { $0 == " " }.count + hangingIndent, width / 2 - 1)
        var rows: [String] = []
        var rest = line[...]
        while !rest.isEmpty {
            let margin = rows.isEmpty ? 0 : indent
            var used = margin
            var row = rest.prefix {
                used += $0.cellWidth
                return used <= width
            }
            if row.endIndex < rest.endIndex, rest[row.endIndex] != " ",
                let space = row.drop(while: { $0 == " " }).lastIndex(of: " ")
            {
                row = row[..<space]
            }
            rows.append(String(repeating: " ", count: margin) + row)
            rest = rest[row.endIndex...].drop { $0 == " " }
        }
        return rows
    }
}
