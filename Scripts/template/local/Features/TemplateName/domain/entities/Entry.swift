import CoreDomain

struct Entry: Identifiable, Equatable, Sendable {
    static let longestText = 2000

    let id: Int
    let text: String
    let added: CalendarDay
}
