/// A piece of a screen. Features combine the ones that CoreUI offers.
public protocol Element {
    /// The room that it wants when it may be `width` cells wide.
    func size(within width: Int) -> Size
    /// Draws itself. Whatever falls outside the area is dropped.
    func draw(on area: Area)
}

/// The room that an element wants. A side that is `nil` takes a share of whatever is left.
public struct Size {
    var width: Int?
    var height: Int?
    /// The row that a `Scroll` should bring into view.
    var focus: Int?
}

/// Where text stands in a line that is wider.
public enum Alignment: Sendable {
    case left, center, right

    func offset(of width: Int, in room: Int) -> Int {
        switch self {
        case .left: 0
        case .center: max(0, room - width) / 2
        case .right: max(0, room - width)
        }
    }
}
