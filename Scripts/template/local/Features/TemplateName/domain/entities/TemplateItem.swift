import CoreDomain

/// A template item as it is stored.
struct TemplateItem: Identifiable, Equatable, Sendable {
    let id: Int
    /// The few words that stand for it in a list.
    var text: String
    /// Any number of lines, or none.
    var note: String
    let added: CalendarDay
}
