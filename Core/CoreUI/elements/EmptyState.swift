import CorePresentation

/// What stands in for content that is empty, still loading or failed: a message in the middle of the room.
public struct EmptyState: Element {
    private let lines: [Paragraph]

    /// `advice` says what to press next.
    public init(_ message: String, advice: String = "") {
        lines = [Paragraph(message), Paragraph(advice, .muted)]
    }

    init(failure: String) {
        lines = [Paragraph("This could not be shown.", .bad), Paragraph(failure)]
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size { Size() }

    /// Draws a little above the middle.
    public func draw(on area: Area) {
        let block = VStack { for line in lines { Centered { line } } }
        let width = min(area.width, 66)
        let height = block.size(within: width).height ?? 0
        block.draw(
            on: area.part(
                x: (area.width - width) / 2,
                y: max(0, area.height - height) / 3,
                width: width
            )
        )
    }
}

/// Elements that show a value once it has loaded, and the loading or error state until then.
public struct Loaded: Element {
    private let content: any Element

    /// `content` is given the value.
    public init<Value>(
        _ loadable: Loadable<Value>,
        @ListBuilder<any Element> content: (Value) -> [any Element]
    ) {
        switch loadable {
        case .loading: self.content = EmptyState("", advice: "Loading…")
        case .failed(let message): self.content = EmptyState(failure: message)
        case .loaded(let value): self.content = VStack { content(value) }
        }
    }

    /// The size of what it shows.
    public func size(within width: Int) -> Size { content.size(within: width) }

    /// Draws what it shows.
    public func draw(on area: Area) { content.draw(on: area) }
}
