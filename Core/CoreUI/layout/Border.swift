/// Elements in a box with a thin line around it.
///
///     Border("Preview") {
///         Paragraph(state.preview)
///     }
public struct Border: Element {
    /// At each side, the line and a blank cell come before the content.
    private static let sideInset = 2

    /// The top line and the bottom line.
    private static let lineRows = 2

    private let title: String
    private let content: VStack
    private let isHighlighted: Bool

    /// The title stands in the top line.
    public init(_ title: String = "", @ListBuilder<any Element> _ content: () -> [any Element]) {
        self.init(title, isHighlighted: false, content)
    }

    /// A highlighted box is the selected one among several.
    package init(
        _ title: String,
        isHighlighted: Bool,
        @ListBuilder<any Element> _ content: () -> [any Element]
    ) {
        self.title = title
        self.isHighlighted = isHighlighted
        self.content = VStack(content)
    }

    /// The whole width, and two rows more than the elements.
    public func size(within width: Int) -> Size {
        let contentSize = content.size(within: width - 2 * Self.sideInset)
        return Size(height: contentSize.height.map { $0 + Self.lineRows })
    }

    /// Draws the line, then the elements inside it. The bottom line says if they are cut off.
    public func draw(on area: Area) {
        let contentWidth = area.width - 2 * Self.sideInset
        let contentHeight = area.height - Self.lineRows
        guard contentWidth >= 0, contentHeight >= 0 else { return }

        drawBox(on: area)
        if !title.isEmpty {
            let betweenCorners = area.part(x: 1, width: area.width - 2)
            Text(" \(title) ", isHighlighted ? .accent : .strong).draw(on: betweenCorners)
        }

        let inside = area.part(x: Self.sideInset, y: 1, width: contentWidth, height: contentHeight)
        content.draw(on: inside)

        let wantedHeight = content.size(within: contentWidth).height ?? 0
        if wantedHeight > contentHeight {
            Text(" more… ", .muted).draw(
                on: area.part(x: 1, y: area.height - 1, width: contentWidth)
            )
        }
    }

    private func drawBox(on area: Area) {
        let right = area.width - 1
        let bottom = area.height - 1
        let style: Style = isHighlighted ? .accent : .muted

        area.decorate("─", count: area.width, style)
        area.decorate("╭", style)
        area.decorate("╮", style, x: right)

        for y in 1..<bottom {
            area.decorate("│", style, y: y)
            area.decorate("│", style, x: right, y: y)
        }

        area.decorate("─", count: area.width, style, y: bottom)
        area.decorate("╰", style, y: bottom)
        area.decorate("╯", style, x: right, y: bottom)
    }
}
