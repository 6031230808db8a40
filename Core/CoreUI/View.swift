/// A pure function from a view state to elements and key bindings.
public protocol View {
    /// What the keys send to the view model.
    associatedtype Event

    /// The screen's part of the path in the title line.
    var title: String { get }
    /// The elements, from the top.
    @ListBuilder<any Element> var body: [any Element] { get }
    /// The keys that matter now, the most important first. They feed dispatch, the footer and help.
    @ListBuilder<Binding<Event>> var bindings: [Binding<Event>] { get }
}
