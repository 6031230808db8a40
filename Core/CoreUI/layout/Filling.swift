/// Gives an element the whole of its room, whatever size it would take by itself.
package struct Filling: Element {
    private let content: any Element

    package init(_ content: any Element) {
        self.content = content
    }

    package func size(within width: Int) -> Size {
        .flexible
    }

    package func draw(on area: Area) {
        content.draw(on: area)
    }
}
