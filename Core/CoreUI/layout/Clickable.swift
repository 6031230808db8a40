/// Elements that mean something when they are clicked.
package struct Clickable: Element {
    private let pointer: Pointer
    private let content: VStack

    package init(_ pointer: Pointer, @ListBuilder<any Element> _ content: () -> [any Element]) {
        self.pointer = pointer
        self.content = VStack(content)
    }

    package func size(within width: Int) -> Size {
        content.size(within: width)
    }

    package func draw(on area: Area) {
        area.acceptClicks(as: pointer)
        content.draw(on: area)
    }
}

/// A rectangle of a frame, with what a click on it means.
struct ClickTarget {
    let columns: Range<Int>
    let rows: Range<Int>
    let pointer: Pointer
}
