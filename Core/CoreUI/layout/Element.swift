/// A piece of a screen. Features combine the ones that CoreUI offers.
///
/// A container first asks each element for its size, and then gives it an area to draw on.
///
///     Border("Today") {
///         Text("3 of 4 done", .strong)
///         ProgressBar(0.75)
///     }
public protocol Element {
    /// The room that it wants when it may be `width` cells wide.
    func size(within width: Int) -> Size

    /// Draws itself. Whatever falls outside the area is dropped.
    func draw(on area: Area)
}
