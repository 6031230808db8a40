import CorePresentation

/// Shows a value once it has loaded. Until then it says that it is loading, or why it failed.
///
///     Loaded(state.note) { note in
///         Text(note.title, .strong)
///         Paragraph(note.text)
///     }
public struct Loaded: Element {
    private let content: any Element

    /// `content` is given the value.
    public init<Value>(
        _ loadable: Loadable<Value>,
        @ListBuilder<any Element> content: (Value) -> [any Element]
    ) {
        switch loadable {
        case .loading:
            self.content = EmptyState("", advice: "Loading…")
        case .failed(let message):
            self.content = EmptyState(failure: message)
        case .loaded(let value):
            self.content = VStack { content(value) }
        }
    }

    /// The size of what it shows.
    public func size(within width: Int) -> Size {
        content.size(within: width)
    }

    /// Draws what it shows.
    public func draw(on area: Area) {
        content.draw(on: area)
    }
}
