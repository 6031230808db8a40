import CoreDomain

/// The feature's settings.
enum StopwatchSettings {
    static let notify = Setting(
        "stopwatch.notify",
        default: false,
        help: "Every countdown rings even when no window is open."
    )

    static let onDone = Setting(
        "stopwatch.on-done",
        default: "",
        help: "A shell command to ring with, in place of a desktop notification. "
            + "It finds the timer's name in \(AppName.variable("TIMER"))."
    )

    static let all = [notify.declaration, onDone.declaration]
}
