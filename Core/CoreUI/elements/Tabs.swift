/// A line of titles, one of which is open. `Binding.tabs` lets the user click on them.
///
///     Tabs(["Open", "Done"], selected: state.tabIndex)
public struct Tabs: Element {
    private let line: HStack

    /// The open tab stands in brackets, so that it shows without colour too.
    public init(_ titles: [String], selected: Int) {
        line = HStack(spacing: 1) {
            for (index, title) in titles.enumerated() {
                Clickable(.tab(index: index)) {
                    index == selected ? Text("[\(title)]", .accent) : Text(" \(title) ", .muted)
                }
            }
        }
    }

    /// One row.
    public func size(within width: Int) -> Size {
        line.size(within: width)
    }

    /// Draws the titles from the left.
    public func draw(on area: Area) {
        line.draw(on: area)
    }
}
