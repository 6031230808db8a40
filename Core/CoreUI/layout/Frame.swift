/// Elements in a box of a chosen size. With no elements it is a gap.
///
///     Frame(width: 12) { Text("Director", .muted) }
///     Frame(height: 1)     // A blank line.
///     Frame(width: .fill)  // Pushes its neighbours in an HStack apart.
public struct Frame: Element {
    /// The length of one side.
    public enum Length: Sendable, ExpressibleByIntegerLiteral {
        /// What the elements want.
        case fit
        /// A share of what is left.
        case fill
        /// That many cells.
        case cells(Int)

        /// That many cells.
        public init(integerLiteral cells: Int) {
            self = .cells(cells)
        }

        fileprivate func resolved(contentLength: Int?) -> Int? {
            switch self {
            case .fit: contentLength
            case .fill: nil
            case .cells(let cells): cells
            }
        }
    }

    private let width: Length
    private let height: Length
    private let content: VStack

    /// A side that is not given fits the elements.
    public init(
        width: Length = .fit,
        height: Length = .fit,
        @ListBuilder<any Element> _ content: () -> [any Element] = { [] }
    ) {
        self.width = width
        self.height = height
        self.content = VStack(content)
    }

    /// The chosen size.
    public func size(within room: Int) -> Size {
        var contentWidth = room
        if case .cells(let cells) = width {
            contentWidth = min(room, cells)
        }

        let contentSize = content.size(within: contentWidth)
        return Size(
            width: width.resolved(contentLength: contentSize.width),
            height: height.resolved(contentLength: contentSize.height)
        )
    }

    /// Draws the elements from the top left.
    public func draw(on area: Area) {
        content.draw(on: area)
    }
}
