/// What the mouse does, in terms of the screen. Elements say what a click on them means, and
/// bindings turn that into an event.
package enum Pointer: Equatable, Sendable {
    /// A click on a key in the footer.
    case key(Key)
    /// A click on the row that is this far below the selected one.
    case row(offset: Int)
    /// A click on the field that is this far below the focused one.
    case field(offset: Int)
    case tab(index: Int)
    /// A turn of the wheel. A negative number goes up.
    case wheel(rows: Int)
}
