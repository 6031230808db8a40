/// A pure function from a view state to elements and key bindings.
///
/// A view keeps no state. A new one is made for every frame.
///
///     struct CounterView: View {
///         let state: CounterViewState
///
///         var title: String { "Counter" }
///
///         var body: [any Element] {
///             Text(state.count, .strong)
///         }
///
///         var bindings: [Binding<CounterEvent>] {
///             Binding("+", "add", CounterEvent.incrementTapped)
///         }
///     }
public protocol View {
    /// What the keys send to the view model.
    associatedtype Event

    /// The screen's part of the path in the title line.
    var title: String { get }

    /// The elements, from the top.
    @ListBuilder<any Element> var body: [any Element] { get }

    /// The keys that matter now, the most important first. The footer and help list them too.
    @ListBuilder<Binding<Event>> var bindings: [Binding<Event>] { get }
}
