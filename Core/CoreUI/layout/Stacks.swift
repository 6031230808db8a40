/// Elements one below another. Those with no height of their own share what the others leave.
public struct VStack: Element {
    private let children: [any Element]

    /// Takes the elements from the top.
    public init(@ListBuilder<any Element> _ children: () -> [any Element]) {
        self.children = children()
    }

    /// As wide as the widest, and as high as all together.
    public func size(within width: Int) -> Size {
        let sizes = children.map { $0.size(within: width) }
        let above = sizes.prefix { $0.focus == nil }
        return Size(
            width: sizes.map(\.width).combined(by: max),
            height: sizes.map(\.height).combined(by: +),
            focus: (above.map(\.height) + [sizes.dropFirst(above.count).first?.focus]).combined(
                by: +
            )
        )
    }

    /// Draws from the top.
    public func draw(on area: Area) {
        var y = 0
        for (child, height) in zip(
            children,
            children.map { $0.size(within: area.width).height }.sharing(area.height)
        ) {
            let part = area.part(y: y, height: height)
            if !part.visibleRows.isEmpty { child.draw(on: part) }
            y += height
        }
    }
}

/// Elements side by side. Those with no width of their own share what the others leave.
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
        let sizes = zip(children, widths(within: width)).map { $0.size(within: $1) }
        return Size(
            width: sizes.map(\.width).combined(by: +).map { $0 + gaps },
            height: sizes.map(\.height).combined(by: max)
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

    private var gaps: Int { spacing * max(0, children.count - 1) }

    private func widths(within width: Int) -> [Int] {
        children.map { $0.size(within: width).width }.sharing(width - gaps)
    }
}

extension [Int?] {
    /// Gives each `nil` an equal share of what the fixed lengths leave.
    func sharing(_ room: Int) -> [Int] {
        var left = Swift.max(0, room - compactMap(\.self).reduce(0, +))
        var sharers = count { $0 == nil }
        return map { length in
            if let length { return length }
            let share = left / sharers
            (left, sharers) = (left - share, sharers - 1)
            return share
        }
    }

    fileprivate func combined(by combine: (Int, Int) -> Int) -> Int? {
        contains(nil) ? nil : compactMap(\.self).reduce(0, combine)
    }
}
