/// A window on elements that may be higher than the screen. `Binding.move` scrolls it.
public struct Scroll: Element {
    private let content: VStack
    private let offset: (_ width: Int, _ height: Int) -> Int?

    /// `offset` is the number of rows that have gone off the top. While it is `nil`, a `Paragraph`'s focus is in view.
    public init(offset: Int?, @ListBuilder<any Element> _ content: () -> [any Element]) {
        self.content = VStack(content)
        self.offset = { _, _ in offset }
    }

    /// Scrolls by itself, just far enough to show the element at that index.
    package init(showing index: Int, @ListBuilder<any Element> _ content: () -> [any Element]) {
        let children = content()
        self.content = VStack { children }
        offset = { width, height in
            let heights = children.prefix(index + 1).map { $0.size(within: width).height ?? 0 }
            return min(heights.dropLast().reduce(0, +), heights.reduce(0, +) - height)
        }
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size { Size() }

    /// Draws the visible rows, and a scroll bar if there are more.
    public func draw(on area: Area) {
        let width = area.width - 2
        let wanted = content.size(within: width)
        let (total, focus) = (wanted.height ?? area.height, wanted.focus ?? 0)
        let opening = focus < area.height - 2 ? 0 : focus - area.height / 4
        let offset = max(0, min(offset(width, area.height) ?? opening, total - area.height))
        content.draw(on: area.part(y: -offset, width: width, height: total))
        area.showScrolling(offset: offset, total: total)
    }
}
