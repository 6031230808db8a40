/// Elements that depend on how much room there is.
///
///     Responsive { room in
///         if room.width >= 100 {
///             HStack { chart; figures }
///         } else {
///             figures
///         }
///     }
public struct Responsive: Element {
    /// The cells that the elements will get.
    public struct Room {
        /// In columns.
        public let width: Int
        /// In rows.
        public let height: Int
        /// Whether the frame is for a screen reader or a script, which reads it line by line.
        public let isPlain: Bool

        /// Whether a `SplitView` has its pane beside the list here.
        public var fitsSidePane: Bool {
            width >= SplitView.leastWidthForPane && !isPlain
        }
    }

    private let content: (Room) -> [any Element]

    /// `content` is called for each frame.
    public init(@ListBuilder<any Element> _ content: @escaping (Room) -> [any Element]) {
        self.content = content
    }

    /// Whatever is left.
    public func size(within width: Int) -> Size {
        .flexible
    }

    /// Draws from the top.
    public func draw(on area: Area) {
        VStack { content(area.room) }.draw(on: area)
    }
}

extension Area {
    var room: Responsive.Room {
        Responsive.Room(width: width, height: height, isPlain: isPlain)
    }
}
