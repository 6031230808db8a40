/// Elements side by side. Those with no width of their own share what the others leave.
///
///     HStack {
///         Text("Budget")
///         ProgressBar(0.4)
///     }
public struct HStack: Element {
    private let children: [any Element]
    private let spacing: Int

    /// Takes the elements from the left, with `spacing` cells between.
    public init(spacing: Int = 2, @ListBuilder<any Element> _ children: () -> [any Element]) {
        self.children = children()
        self.spacing = spacing
    }

    /// As wide as all together, and as high as the highest.
    public func size(within width: Int) -> Size {
        let sizes = zip(children, widths(within: width)).map { child, childWidth in
            child.size(within: childWidth)
        }
        let contentWidth = sizes.map(\.width).totalIfFixed
        return Size(
            width: contentWidth.map { $0 + totalSpacing },
            height: sizes.map(\.height).longestIfFixed
        )
    }

    /// Draws from the left.
    public func draw(on area: Area) {
        var x = 0
        for (child, width) in zip(children, widths(within: area.width)) {
            child.draw(on: area.part(x: x, width: width))
            x += width + spacing
        }
    }

    private var totalSpacing: Int {
        spacing * max(0, children.count - 1)
    }

    private func widths(within width: Int) -> [Int] {
        let wantedWidths = children.map { $0.size(within: width).width }
        return wantedWidths.sharing(width - totalSpacing)
    }
}
