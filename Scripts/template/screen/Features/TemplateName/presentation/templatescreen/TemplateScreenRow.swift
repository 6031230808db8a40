import CorePresentation

/// One line of the template screen screen.
struct TemplateScreenRow: Identifiable, Equatable, Sendable {
    let id: Int
    let text: String
}

extension TemplateScreenRow: Filterable {
    var filterText: String { text }
}
