/// Elements as one block in the middle of the width.
///
///     Centered { Paragraph(state.verse) }
public struct Centered: Element {
    private let content: VStack

    /// The elements keep their common left edge.
    public init(@ListBuilder<any Element> _ content: () -> [any Element]) {
        self.content = VStack(content)
    }

    /// The whole width.
    public func size(within width: Int) -> Size {
        let contentSize = content.size(within: width)
        return Size(height: contentSize.height, focus: contentSize.focus)
    }

    /// A plain frame keeps the block at the left.
    public func draw(on area: Area) {
        if area.isPlain {
            content.draw(on: area)
            return
        }

        let width = content.size(within: area.width).width ?? area.width
        let leftMargin = Alignment.center.offset(of: width, in: area.width)
        content.draw(on: area.part(x: leftMargin, width: width))
    }
}
