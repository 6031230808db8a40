/// What a countdown is to count.
enum CountdownPlan: Equatable, Sendable {
    case length(TimerLength)
    /// Up to the next time that the clock shows this.
    case until(TimeOfDay)
    case intervals(IntervalPlan)
}
