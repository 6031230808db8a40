import CoreDomain

/// When a poem was last the poem of the day. The poem that has waited longest sorts first.
enum LastTurn: Hashable, Comparable, Sendable {
    case never
    case on(CalendarDay)
}
