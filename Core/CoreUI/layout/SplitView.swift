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
/// also be on a screen that Enter opens.
public struct SplitView: Element {
    /// Beside a pane, the list keeps about the 80 columns that it is designed for.
    private static let leastWidthForPane = 118
    private static let paneShare = 0.38
    private static let gap = 1

    private let list: VStack
    private let detailTitle: String?
    private let detail: () -> [any Element]

    /// Pass `nil` as the title while nothing is selected, and the list takes the whole width.
    public init(
        detailTitle: String?,
        @ListBuilder<any Element> list: () -> [any Element],
        @ListBuilder<any Element> detail: @escaping () -> [any Element]
    ) {
        self.list = VStack(list)
        self.detailTitle = detailTitle
        self.detail = detail
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size {
        .flexible
    }

    /// The pane's elements are only made when there is room for them.
    public func draw(on area: Area) {
        guard let detailTitle, area.width >= Self.leastWidthForPane, !area.isPlain else {
            list.draw(on: area)
            return
        }

        let paneWidth = Int(Double(area.width) * Self.paneShare)
        let listWidth = area.width - paneWidth - Self.gap
        list.draw(on: area.part(width: listWidth))
        Border(detailTitle, detail).draw(on: area.part(x: listWidth + Self.gap).withoutInput)
    }
}
