/// Elements in a box with a thin line around it.
public struct Border: Element {
    private let title: String
    private let content: VStack

    /// The title stands in the top line.
    public init(_ title: String = "", @ListBuilder<any Element> _ content: () -> [any Element]) {
        self.title = title
        self.content = VStack(content)
    }

    /// The whole width, and two rows more than the elements.
    public func size(within width: Int) -> Size {
        Size(height: content.size(within: width - 4).height.map { $0 + 2 })
    }

    /// Draws the line, then the elements inside it.
    public func draw(on area: Area) {
        guard area.width >= 4, area.height >= 2 else { return }
        for y in 0..<area.height {
            let edges: (Character, Character) =
                y == 0 ? ("╭", "╮") : y == area.height - 1 ? ("╰", "╯") : ("│", "│")
            if edges.0 != "│" { area.decorate("─", count: area.width, y: y) }
            area.decorate(edges.0, y: y)
            area.decorate(edges.1, x: area.width - 1, y: y)
        }
        if !title.isEmpty {
            Text(" \(title) ", .strong).draw(on: area.part(x: 1, width: area.width - 2))
        }
        content.draw(on: area.part(x: 2, y: 1, width: area.width - 4, height: area.height - 2))
    }
}

/// A thin line across the width.
public struct Divider: Element {
    /// Takes nothing.
    public init() {}

    /// One row.
    public func size(within width: Int) -> Size { Size(height: 1) }

    /// A plain frame leaves the row blank.
    public func draw(on area: Area) { area.decorate("─", count: area.width) }
}
