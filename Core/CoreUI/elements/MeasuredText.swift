import CorePresentation
import Synchronization

/// The lines of a `Paragraph`, measured and wrapped.
final class MeasuredText: Sendable {
    /// `line` is the one that it is a part of, counted from 0.
    typealias Row = (text: String, line: Int)

    /// A view is built anew for every frame, so the last long text is kept, and scrolling it measures nothing again.
    private static let lastLong = Mutex<MeasuredText?>(nil)

    let width: Int
    private let text: String
    private let hangingIndent: Int
    private let lines: [(text: String, width: Int)]
    private let lastRows = Mutex<(width: Int, rows: [Row])?>(nil)

    static func of(_ text: String, hangingIndent: Int) -> MeasuredText {
        guard text.utf8.count > 2000 else { return MeasuredText(text, hangingIndent) }
        return lastLong.withLock { last in
            if let last, last.text == text, last.hangingIndent == hangingIndent { return last }
            let measured = MeasuredText(text, hangingIndent)
            last = measured
            return measured
        }
    }

    private init(_ text: String, _ hangingIndent: Int) {
        lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map
        { bytes in
            let pieces = bytes.split(
                separator: UInt8(ascii: "\t"),
                omittingEmptySubsequences: false
            )
            let line = pieces.map { String(Substring($0)).printable() }.joined(separator: "    ")
            return (line, line.cellWidth)
        }
        (self.text, self.hangingIndent, width) = (
            text, hangingIndent, lines.reduce(0) { max($0, $1.width) }
        )
    }

    func rows(within room: Int) -> [Row] {
        let room = min(room, width)
        return lastRows.withLock { last in
            if let last, last.width == room { return last.rows }
            let rows = lines.enumerated().flatMap { index, line in
                (line.width <= room ? [line.text] : wrapped(line.text, to: room)).map {
                    (text: $0, line: index)
                }
            }
            last = (room, rows)
            return rows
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
