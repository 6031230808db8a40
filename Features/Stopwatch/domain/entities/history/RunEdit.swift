import CoreDomain

/// What the user wants changed in a filed run. Whatever is `nil` stays as it is.
struct RunEdit: Equatable, Sendable {
    var name: StopwatchName?
    var length: TimerLength?
    var day: CalendarDay?
    var startTime: TimeOfDay?
}
