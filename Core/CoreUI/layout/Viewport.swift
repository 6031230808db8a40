/// What the last frame showed of a list or a long text, so that keys can move by a page and stop
/// at the end.
package struct Viewport {
    /// The number of rows in view. Until something that scrolls is drawn, it is a modest page.
    var height = 10

    /// The number of rows that have gone off the top.
    package internal(set) var offset = 0

    /// The offset at which the last row is in view.
    var lastOffset = 0

    package init() {}

    /// Whether there are more rows than are in view.
    package var canScroll: Bool { lastOffset > 0 }
}
