/// Elements one below another. Those with no height of their own share what the others leave.
///
///     VStack {
///         Text(state.title, .strong)
///         Text(state.author, .muted)
///     }
public struct VStack: Element {
    private let children: [any Element]

    /// Takes the elements from the top.
    public init(@ListBuilder<any Element> _ children: () -> [any Element]) {
        self.children = children()
    }

    /// As wide as the widest, and as high as all together.
    public func size(within width: Int) -> Size {
        let sizes = children.map { $0.size(within: width) }
        return Size(
            width: sizes.map(\.width).longestIfFixed,
            height: sizes.map(\.height).totalIfFixed,
            focus: focusedRow(among: sizes)
        )
    }

    /// Draws from the top.
    public func draw(on area: Area) {
        let wantedHeights = children.map { $0.size(within: area.width).height }
        let heights = wantedHeights.sharing(area.height)

        var y = 0
        for (child, height) in zip(children, heights) {
            let childArea = area.part(y: y, height: height)
            if !childArea.visibleRows.isEmpty {
                child.draw(on: childArea)
            }
            y += height
        }
    }

    /// The first child's focus, counted from the top of the stack. It is unknown if a child above
    /// has no height of its own.
    private func focusedRow(among sizes: [Size]) -> Int? {
        var rowsAbove = 0
        for size in sizes {
            if let focus = size.focus {
                return rowsAbove + focus
            }
            guard let height = size.height else { return nil }
            rowsAbove += height
        }
        return nil
    }
}
