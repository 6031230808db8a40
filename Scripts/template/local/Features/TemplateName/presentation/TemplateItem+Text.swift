import CorePresentation

extension TemplateItem: Filterable {
    var filterText: String { "\(text) \(note)" }
}

extension [TemplateItem] {
    /// Such as "1 template item" or "3 template items".
    var countText: String {
        count.counting("template item", plural: "template items")
    }
}
