import CoreUI

extension Responsive {
    /// `SplitView` shows its pane from this width.
    private static var leastWidthForPane: Int { 118 }

    /// A list whose details are its point, so a narrow window shows them below it.
    static func split(
        detailTitle: String?,
        list: any Element,
        @ListBuilder<any Element> detail: @escaping () -> [any Element]
    ) -> Responsive {
        Responsive { room in
            if room.width >= leastWidthForPane, !room.isPlain {
                SplitView(detailTitle: detailTitle) {
                    list
                } detail: {
                    detail()
                }
            } else {
                list
                if let detailTitle {
                    Frame(height: .cells(room.height / 2)) {
                        Border(detailTitle) { Frame(height: .fill, detail) }
                    }
                }
            }
        }
    }
}
