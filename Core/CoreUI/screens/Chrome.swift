import CorePresentation

/// What surrounds every screen: the path to it at the top, and a notice and the keys at the bottom.
package struct Chrome: Element {
    private let path: [String]
    private let content: VStack
    private let notice: Paragraph?
    private let keys: [KeyHint]

    package init(path: [String], body: [any Element], notice: Paragraph?, keys: [KeyHint]) {
        (self.path, self.content, self.notice) = (path, VStack { body }, notice)
        self.keys = keys.filter(\.inFooter)
    }

    /// The body of the help screen.
    package static func help(_ keys: [KeyHint]) -> [any Element] {
        let width = keys.map(\.keys.cellWidth).max() ?? 0
        return keys.map { key in
            HStack {
                Frame(width: .cells(width)) { Text(key.keys, .accent) }
                Text(key.label)
            }
        }
    }

    package func size(within width: Int) -> Size { Size() }

    package func draw(on area: Area) {
        let inner = area.width > 20 ? area.part(x: 1, width: area.width - 2) : area
        let isRoomy = area.height >= 12
        VStack {
            title(within: inner.width)
            if isRoomy { Divider() }
            Frame(height: .fill) { content }
            if let notice { notice }
            if isRoomy { Divider() }
            footer(within: inner.width, rows: isRoomy ? 2 : 1)
        }
        .draw(on: inner)
    }

    private func title(within width: Int) -> Text {
        let last = Text(path.last ?? "", .strong)
        for skipped in path.indices {
            let steps = (skipped > 0 ? ["…"] : []) + path.dropFirst(skipped).dropLast()
            let title = Text(steps.map { $0 + " › " }.joined(), .muted) + last
            if title.width <= width { return title }
        }
        return last
    }

    /// The last two keys, which lead to help and out, stay when there is no room for all.
    private func footer(within width: Int, rows: Int) -> [any Element] {
        var lines: [Text] = []
        for kept in (0...max(0, keys.count - 2)).reversed() {
            lines = []
            for key in keys.prefix(kept) + keys.suffix(2) {
                let hint = Text(key.keys, .accent) + Text(" \(key.label)", .muted)
                if let line = lines.last, line.width + 2 + hint.width <= width {
                    lines[lines.count - 1] = line + Text("  ") + hint
                } else {
                    lines.append(hint)
                }
            }
            if lines.count <= rows { break }
        }
        return Array(lines.prefix(rows))
    }
}
