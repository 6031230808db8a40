/// A window on elements that may be higher than the screen. `Binding.move` gives it its keys.
///
///     Scroll(offset: state.offset) {
///         Paragraph(state.text)
///     }
public struct Scroll: Element {
    /// What decides how far the content is scrolled.
    private enum Position {
        /// That many rows have gone off the top.
        case offset(Int)
        /// The focus of a `Paragraph` is in view.
        case focus
        /// The last of these elements, which start the content, is in view.
        case revealingLast([any Element])
    }

    /// A focus needs this many rows below it to be read without scrolling.
    private static let rowsBelowFocus = 2

    private let content: VStack
    private let position: Position

    /// `offset` is the number of rows that have gone off the top. While it is `nil`, a
    /// `Paragraph`'s focus is in view.
    public init(offset: Int?, @ListBuilder<any Element> _ content: () -> [any Element]) {
        self.content = VStack(content)
        self.position = offset.map(Position.offset) ?? .focus
    }

    /// Scrolls by itself, just far enough to show the element at that index.
    package init(showing index: Int, @ListBuilder<any Element> _ content: () -> [any Element]) {
        let children = content()
        self.content = VStack { children }
        self.position = .revealingLast(Array(children.prefix(index + 1)))
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size {
        .flexible
    }

    /// Draws the visible rows, and a scroll bar if there are more.
    public func draw(on area: Area) {
        let contentWidth = area.width - Area.scrollBarWidth
        let contentSize = content.size(within: contentWidth)
        let contentHeight = contentSize.height ?? area.height

        let wantedOffset =
            switch position {
            case .offset(let offset):
                offset
            case .focus:
                Self.offset(showingRow: contentSize.focus ?? 0, height: area.height)
            case .revealingLast(let elements):
                Self.offset(revealingLastOf: elements, width: contentWidth, height: area.height)
            }
        let offset = max(0, min(wantedOffset, contentHeight - area.height))

        content.draw(on: area.part(y: -offset, width: contentWidth, height: contentHeight))
        area.showScrolling(offset: offset, total: contentHeight)
    }

    /// A row on the first page needs no scrolling. A later one is put a quarter of the way down.
    private static func offset(showingRow row: Int, height: Int) -> Int {
        let isOnFirstPage = row < height - Self.rowsBelowFocus
        return isOnFirstPage ? 0 : row - height / 4
    }

    /// Brings the element's bottom into view, unless that would push its top out.
    private static func offset(revealingLastOf elements: [any Element], width: Int, height: Int)
        -> Int
    {
        let heights = elements.map { $0.size(within: width).height ?? 0 }
        let bottom = heights.sum
        let top = bottom - (heights.last ?? 0)
        return min(top, bottom - height)
    }
}
