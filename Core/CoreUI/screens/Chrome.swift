import CorePresentation

/// What surrounds every screen: the path to it at the top, and a notice and the keys at the bottom.
///
///     Notes › Ferns
///     ──────────────────────────────
///     (the screen's body)
///     Saved.
///     ──────────────────────────────
///     e edit  ? help  esc back
package struct Chrome: Element {
    /// A narrower window has no cells to spare for a margin at each side.
    private static let leastWidthForMargins = 21

    /// A lower window gives the rows of the dividers and the footer's second line to the body.
    private static let leastRoomyHeight = 12

    private let path: [String]
    private let content: VStack
    private let notice: Paragraph?
    private let footer: Footer

    package init(path: [String], body: [any Element], notice: Paragraph?, keys: [KeyHint]) {
        self.path = path
        self.content = VStack { body }
        self.notice = notice
        self.footer = Footer(hints: keys.filter(\.inFooter))
    }

    /// The body of the help screen.
    package static func help(_ keys: [KeyHint]) -> [any Element] {
        let keysWidth = keys.map(\.keys.cellWidth).max() ?? 0
        return keys.map { hint in
            HStack {
                Frame(width: .cells(keysWidth)) { Text(hint.keys, .accent) }
                Text(hint.label)
            }
        }
    }

    package func size(within width: Int) -> Size {
        .flexible
    }

    package func draw(on area: Area) {
        let margin = area.width >= Self.leastWidthForMargins ? 1 : 0
        let inside = area.part(x: margin, width: area.width - 2 * margin)
        let isRoomy = area.height >= Self.leastRoomyHeight

        let screen = VStack {
            title(within: inside.width)
            if isRoomy {
                Divider()
            }
            Frame(height: .fill) { content }
            if let notice {
                notice
            }
            if isRoomy {
                Divider()
            }
            footer.lines(within: inside.width, atMost: isRoomy ? 2 : 1)
        }
        screen.draw(on: inside)
    }

    /// The path, with as many of its first steps replaced by an ellipsis as it takes to fit.
    private func title(within width: Int) -> Text {
        let currentStep = Text(path.last ?? "", .strong)
        for skippedCount in path.indices {
            var earlierSteps = Array(path.dropFirst(skippedCount).dropLast())
            if skippedCount > 0 {
                earlierSteps.insert("…", at: 0)
            }

            let trail = earlierSteps.map { $0 + " › " }.joined()
            let title = Text(trail, .muted) + currentStep
            if title.width <= width {
                return title
            }
        }
        return currentStep
    }
}
