/// A window on elements that may be higher than the screen. `Binding.move` scrolls it.
public struct Scroll: Element {
    private let offset: Int
    private let content: VStack

    /// `offset` is the number of rows that have gone off the top.
    public init(offset: Int, @ListBuilder<any Element> _ content: () -> [any Element]) {
        self.offset = offset
        self.content = VStack(content)
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size { Size() }

    /// Draws the visible rows, and a scroll bar if there are more.
    public func draw(on area: Area) {
        let total = content.size(within: area.width - 2).height ?? area.height
        let offset = max(0, min(offset, total - area.height))
        content.draw(on: area.part(y: -offset, width: area.width - 2, height: total))
        area.showScrolling(offset: offset, total: total)
    }
}
