/// The room that an element wants. A side that is `nil` takes a share of whatever is left.
public struct Size {
    /// Takes whatever is left, both across and down.
    static var flexible: Size { Size() }

    var width: Int?
    var height: Int?

    /// The row that a `Scroll` should bring into view.
    var focus: Int?
}
