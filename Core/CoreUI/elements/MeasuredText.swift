import CorePresentation
import Synchronization

/// The lines of a `Paragraph`, measured once and wrapped once for each width.
final class MeasuredText: Sendable {
    /// One row on screen: a whole line, or a part of one that was wrapped.
    struct Row {
        let text: String
        /// The line that the row belongs to, counted from 0.
        let lineIndex: Int
    }

    private struct Line {
        let text: String
        let width: Int
    }

    private struct Wrapping {
        let width: Int
        let rows: [Row]
    }

    /// A text of up to about a screenful of bytes is quick to measure for every frame.
    private static let longestUncachedText = 2000

    private static let spacesForTab = "    "

    /// A view is made anew for every frame. Keeping the last long text means that scrolling
    /// through it measures nothing again.
    private static let lastLongText = Mutex<MeasuredText?>(nil)

    /// The width of the longest line.
    let width: Int

    private let text: String
    private let hangingIndent: Int
    private let lines: [Line]
    private let lastWrapping = Mutex<Wrapping?>(nil)

    /// Measures `text`, or returns the last measurement if it was of the same long text.
    static func measuring(_ text: String, hangingIndent: Int) -> MeasuredText {
        guard text.utf8.count > longestUncachedText else {
            return MeasuredText(text, hangingIndent: hangingIndent)
        }
        return lastLongText.withLock { cached in
            if let cached, cached.text == text, cached.hangingIndent == hangingIndent {
                return cached
            }
            let measured = MeasuredText(text, hangingIndent: hangingIndent)
            cached = measured
            return measured
        }
    }

    private init(_ text: String, hangingIndent: Int) {
        let rawLines = text.utf8.split(
            separator: UInt8(ascii: "\n"),
            omittingEmptySubsequences: false
        )
        self.text = text
        self.hangingIndent = hangingIndent
        self.lines = rawLines.map(Self.measureLine)
        self.width = lines.lazy.map(\.width).max() ?? 0
    }

    /// The rows that the text takes in `availableWidth` cells.
    func rows(within availableWidth: Int) -> [Row] {
        // Every width that fits the longest line gives the same rows.
        let wrapWidth = min(availableWidth, width)
        return lastWrapping.withLock { cached in
            if let cached, cached.width == wrapWidth {
                return cached.rows
            }
            let rows = wrapLines(to: wrapWidth)
            cached = Wrapping(width: wrapWidth, rows: rows)
            return rows
        }
    }

    private func wrapLines(to width: Int) -> [Row] {
        let wrapper = LineWrapper(width: width, hangingIndent: hangingIndent)
        var rows: [Row] = []
        for (index, line) in lines.enumerated() {
            if line.width <= width {
                rows.append(Row(text: line.text, lineIndex: index))
            } else {
                rows += wrapper.wrap(line.text).map { Row(text: $0, lineIndex: index) }
            }
        }
        return rows
    }

    private static func measureLine(_ bytes: Substring.UTF8View) -> Line {
        let betweenTabs = bytes.split(
            separator: UInt8(ascii: "\t"),
            omittingEmptySubsequences: false
        )
        let pieces = betweenTabs.map { String(Substring($0)).printable() }
        let text = pieces.joined(separator: spacesForTab)
        return Line(text: text, width: text.cellWidth)
    }
}
