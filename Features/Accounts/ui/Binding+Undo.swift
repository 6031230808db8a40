import CoreUI

extension Binding {
    /// The key for undo, which is the same on every screen that changes the books.
    static func undo(_ embed: (UndoEvent) -> Event, inFooter: Bool = true) -> Binding {
        Binding("u", "undo", embed(.tapped), inFooter: inFooter)
    }
}
