/// A list with the details of its selected item beside it.
///
///     SplitView(detailTitle: state.selected?.title) {
///         Table(state.rows, empty: EmptyState("There are no notes.")) {
///             Column("Title", \.title, .fill)
///         }
///     } detail: {
///         Paragraph(state.selected?.text ?? "")
///     }
///
/// In a narrow window and in plain mode there is only the list, so everything in the pane must
/// also be on a screen that Enter opens. If it is not, pass `whenNarrow: .below`.
public struct SplitView: Element {
    /// Where the details go when there is no room beside the list.
    public enum NarrowLayout: Sendable {
        case hidden
        /// Below the list, in half of the height.
        case below
    }

    /// Beside a pane, the list keeps about the 80 columns that it is designed for.
    static let leastWidthForPane = 118
    private static let paneShare = 0.38
    private static let gap = 1

    private let list: VStack
    private let detailTitle: String?
    private let narrowLayout: NarrowLayout
    private let detail: () -> [any Element]

    /// Pass `nil` as the title while nothing is selected, and the list takes the whole width.
    public init(
        detailTitle: String?,
        whenNarrow narrowLayout: NarrowLayout = .hidden,
        @ListBuilder<any Element> list: () -> [any Element],
        @ListBuilder<any Element> detail: @escaping () -> [any Element]
    ) {
        self.list = VStack(list)
        self.detailTitle = detailTitle
        self.narrowLayout = narrowLayout
        self.detail = detail
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size {
        .flexible
    }

    /// The pane's elements are only made when there is room for them.
    public func draw(on area: Area) {
        let isWide = area.room.fitsSidePane
        guard let detailTitle, isWide || narrowLayout == .below else {
            list.draw(on: area)
            return
        }

        let pane = Border(detailTitle, detail)
        if isWide {
            let listWidth = area.width - Int(Double(area.width) * Self.paneShare) - Self.gap
            list.draw(on: area.part(width: listWidth))
            pane.draw(on: area.part(x: listWidth + Self.gap).withoutInput)
        } else {
            let listHeight = area.height - area.height / 2
            list.draw(on: area.part(height: listHeight))
            pane.draw(on: area.part(y: listHeight).withoutInput)
        }
    }
}
