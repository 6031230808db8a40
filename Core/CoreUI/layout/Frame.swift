/// Elements in a box of a chosen size. With no elements it is a gap.
public struct Frame: Element {
    /// The length of one side.
    public enum Length: Sendable, ExpressibleByIntegerLiteral {
        /// What the elements want.
        case fit
        /// A share of what is left.
        case fill
        case cells(Int)

        /// That many cells.
        public init(integerLiteral cells: Int) { self = .cells(cells) }

        fileprivate func resolved(fitting wanted: Int?) -> Int? {
            switch self {
            case .fit: wanted
            case .fill: nil
            case .cells(let cells): cells
            }
        }
    }

    private let width: Length
    private let height: Length
    private let content: VStack

    /// `Frame(height: 1)` is a blank line, and `Frame(width: .fill)` pushes its neighbours in a row apart.
    public init(
        width: Length = .fit,
        height: Length = .fit,
        @ListBuilder<any Element> _ content: () -> [any Element] = { [] }
    ) {
        (self.width, self.height, self.content) = (width, height, VStack(content))
    }

    /// The chosen size.
    public func size(within room: Int) -> Size {
        let wanted = content.size(within: min(room, width.resolved(fitting: nil) ?? room))
        return Size(
            width: width.resolved(fitting: wanted.width),
            height: height.resolved(fitting: wanted.height)
        )
    }

    /// Draws the elements from the top left.
    public func draw(on area: Area) { content.draw(on: area) }
}

/// Elements as one block in the middle of the width.
public struct Centered: Element {
    private let content: VStack

    /// The elements keep their common left edge.
    public init(@ListBuilder<any Element> _ content: () -> [any Element]) {
        self.content = VStack(content)
    }

    /// The whole width.
    public func size(within width: Int) -> Size {
        let wanted = content.size(within: width)
        return Size(height: wanted.height, focus: wanted.focus)
    }

    /// A plain frame keeps the block at the left.
    public func draw(on area: Area) {
        let width =
            area.canvas.isPlain ? area.width : content.size(within: area.width).width ?? area.width
        content.draw(
            on: area.part(x: Alignment.center.offset(of: width, in: area.width), width: width)
        )
    }
}
