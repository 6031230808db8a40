import CorePresentation

/// A value that has no id of its own, such as a row that is not saved yet, as an item of a list.
struct Listed<Value: Equatable & Sendable>: Identifiable, Equatable, Sendable, Filterable {
    /// Its place in the whole list.
    let id: Int
    let value: Value
    let filterText: String
}

extension Array where Element: Equatable & Sendable {
    /// The elements as items that the user can find by that text.
    func listed(by filterText: (Element) -> String) -> [Listed<Element>] {
        enumerated().map { place, value in
            Listed(id: place, value: value, filterText: filterText(value))
        }
    }
}
